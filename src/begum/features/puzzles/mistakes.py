"""A person's reviewed mistakes as puzzles. They are judged as the review judged them."""

import hashlib
from collections.abc import Collection
from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from begum import coach
from begum.coach.results import Verdict
from begum.coach.summary import FLAGGED
from begum.coach.thresholds import least_mistake
from begum.features.reviews.mistakes import recent
from begum.people.personal_data import Json
from begum.puzzles import Explanation, Puzzle, theme_of
from begum.puzzles.equivalence import legal_choices, stand_in
from begum.rules import Cards, Position, Record, names, parse_cards


class OwnPuzzle(NamedTuple):
    puzzle: Puzzle
    mistake: Cards  # what the person chose in their game

    def to_json(self) -> Json:
        return {"puzzle": self.puzzle.to_json(), "mistake": names(self.mistake)}

    @staticmethod
    def from_json(fields: Json) -> "OwnPuzzle":
        return OwnPuzzle(Puzzle.from_json(fields["puzzle"]), parse_cards(fields["mistake"]))


def next_mistake(
    connection: Connection, person: str, answered: Collection[str], rating: int
) -> tuple[str, OwnPuzzle] | None:
    """The costliest unanswered mistake of the newest hand that has one, and its id."""
    for hand in recent(connection, person):
        verdicts = hand.review["decisions"]
        for place in sorted(range(len(verdicts)), key=lambda at: -verdicts[at]["severity"]):
            own_id = _own_id(person, hand.table_id, hand.number, place)
            if verdicts[place]["grade"] in FLAGGED and own_id not in answered:
                record = Record.parse(orjson.loads(hand.record))
                position = coach.decisions(record, hand.seat)[place].position
                return own_id, as_puzzle(position, verdicts[place], rating)
    return None


def as_puzzle(position: Position, verdict: Verdict, rating: int) -> OwnPuzzle:
    """Right is each choice that the review put less than a mistake behind the best."""
    best, mistake = (
        tuple(sorted(parse_cards(cards))) for cards in (verdict["best"], verdict["chosen"])
    )
    least = least_mistake(verdict["measure"], position.rules)
    good = {
        stand_in(position, tuple(sorted(parse_cards(choice["cards"]))))
        for choice in verdict["choices"]
        if choice["loss"] < least
    } - {stand_in(position, mistake)}
    others = [cards for cards in legal_choices(position) if stand_in(position, cards) in good]
    why: Explanation = {
        "kind": verdict["kind"],
        "best": verdict["best"],
        "other": verdict["chosen"],
        "loss": verdict["loss"],
        "reason": verdict["reason"],
        "contrast": verdict.get("contrast", []),
        "moon": verdict.get("moon", 0),
    }
    puzzle = Puzzle(
        position,
        theme_of(position, verdict["measure"], why),
        rating,
        tuple(dict.fromkeys([best, *others])),
        verdict["measure"],
        {stand_in(position, mistake): why},
    )
    return OwnPuzzle(puzzle, mistake)


def _own_id(person: str, table_id: str, number: int, decision: int) -> str:
    """Longer than an id of the stock, so that the two cannot meet."""
    return hashlib.sha256(f"{person} {table_id} {number} {decision}".encode()).hexdigest()[:24]
