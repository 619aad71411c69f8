"""A puzzle, with all that is needed to mark and explain an answer without a search."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, cast, get_args

from begum.coach import results
from begum.coach.mistakes import mistake_kind
from begum.coach.results import Measure
from begum.puzzles.equivalence import stand_in
from begum.rules import STANDARD, Card, Cards, Direction, Position, Rules, names, parse_cards

Theme = Literal[
    "pass", "queen", "ducking", "exits", "high_cards", "stop_moon", "shoot_moon", "endgame"
]
THEMES: tuple[Theme, ...] = get_args(Theme)

_CARD_FIELDS = ("dealt", "passed", "received", "plays")


class Explanation(results.Explanation):
    loss: float
    """How much worse `other` is than `best`, in the puzzle's `measure`"""


@dataclass(frozen=True)
class Puzzle:
    position: Position
    theme: Theme
    rating: int  # before anyone has tried it
    answers: tuple[Cards, ...]  # every right choice, the best first
    measure: Measure
    # By wrong choice, the most tempting first: every card, or a few of the passes. Each stands for
    # those that cannot differ from it, and has its `loss`, `reason`, `contrast` and `moon`.
    wrong: Mapping[Cards, Mapping[str, Any]]

    @cached_property
    def id(self) -> str:
        return puzzle_id(self.position)

    def is_right(self, cards: Iterable[Card]) -> bool:
        return tuple(sorted(cards)) in self.answers

    def explain(self, cards: Iterable[Card]) -> Explanation:
        """The best choice against this one, or the stored pass that is most like it.

        A right choice is explained against the most tempting wrong one.
        """
        other = tuple(sorted(cards))
        stored = stand_in(self.position, other)
        if self.is_right(other):
            other = stored = next(iter(self.wrong))
        elif stored not in self.wrong:
            other = stored = max(self.wrong, key=lambda known: len({*known} & {*stored}))
        renamed = dict(zip(names(stored), names(other), strict=True))
        best, why = self.answers[0], self.wrong[stored]

        def with_own_card(facts: Mapping[str, Any]) -> dict[str, Any]:
            is_renamed = facts.get("card") in renamed.keys() - names(best)
            return {**facts, "card": renamed[facts["card"]]} if is_renamed else {**facts}

        explanation = {
            **why,
            "kind": "pass" if self.position.must_pass else "play",
            "best": names(best),
            "other": names(other),
            "reason": why["reason"] and with_own_card(why["reason"]),
            "contrast": [with_own_card(each) for each in why["contrast"]],
        }
        return cast("Explanation", explanation)

    def to_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "theme": self.theme,
            "rating": self.rating,
            "position": _write_position(self.position),
            "answers": [_write_cards(cards) for cards in self.answers],
            "measure": self.measure,
            "wrong": {_write_cards(cards): dict(why) for cards, why in self.wrong.items()},
        }

    @staticmethod
    def from_json(fields: Mapping[str, Any]) -> "Puzzle":
        """Reads what `to_json` wrote. To be quick, it takes the position on trust."""
        return Puzzle(
            _read_position(fields["position"]),
            fields["theme"],
            fields["rating"],
            tuple(map(_read_cards, fields["answers"])),
            fields["measure"],
            {_read_cards(cards): why for cards, why in fields["wrong"].items()},
        )


def theme_of(position: Position, measure: Measure, why: results.Explanation) -> Theme:
    """The coach's kind of mistake. Play that is judged by the chance to win is mostly `endgame`."""
    is_lead = not position.must_pass and not position.tricks.current.cards
    kind = mistake_kind(why, is_lead)
    if measure == "win" and kind in ("queen", "exits", "high_cards"):
        return "endgame"
    return "high_cards" if kind == "jack" else kind


def puzzle_id(position: Position) -> str:
    """A hash of what the player is shown anyway, so it gives nothing away and never changes."""
    text = json.dumps(_write_position(position), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _write_cards(cards: Cards) -> str:
    return " ".join(names(cards))


def _read_cards(text: str) -> Cards:
    return parse_cards(text.split())


def _write_position(position: Position) -> dict[str, object]:
    """A position of the bot protocol, in its shortest spelling."""
    fields = position.to_json()
    if position.rules == STANDARD:
        del fields["rules"]
    cards = {key: _write_cards(getattr(position, key)) for key in _CARD_FIELDS if key in fields}
    return fields | cards


def _read_position(fields: Mapping[str, Any]) -> Position:
    dealt, passed, received, plays = (_read_cards(fields.get(key, "")) for key in _CARD_FIELDS)
    return Position(
        Rules.parse(fields["rules"]) if "rules" in fields else STANDARD,
        fields.get("number", 1),
        tuple(fields["totals"]),
        Direction(fields["pass"]),
        fields["seat"],
        dealt,
        passed,
        received,
        fields.get("leader"),
        plays,
    )
