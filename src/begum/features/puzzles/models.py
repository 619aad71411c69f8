"""A puzzle as it is set, and an answer as it is judged."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from begum.coach.results import Contrast, Kind, Measure, Reason
from begum.puzzles import Theme
from begum.rules import Direction, Position, Trick, Tricks, names, points_taken
from begum.web.schemas import RulesField

OWN: Literal["mistakes"] = "mistakes"
Topic = Literal[Theme, "mistakes"]


class CardPlayed(BaseModel):
    seat: int
    card: str


class TakenTrick(BaseModel):
    plays: list[CardPlayed]
    taker: int
    points: int


class PuzzleView(BaseModel):
    """What the rules make of the position, for a page that holds none."""

    rules: RulesField
    number: int
    seat: int
    sides: list[list[int]] = Field(description="For each seat, the seats that share its score")
    totals: list[int]
    points: list[int] = Field(description="Taken in this hand so far")
    cards_left: list[int]
    direction: Direction
    must_pass: bool
    pass_to: int
    pass_from: int
    passed: list[str]
    received: list[str]
    hand: list[str]
    legal: list[str]
    why_not: dict[str, str] = Field(description="The rule against each other card")
    tricks: list[TakenTrick]
    trick: list[CardPlayed] = Field(description="The one in play")
    hearts_broken: bool


class SetPuzzle(BaseModel):
    id: str
    position: dict[str, Any] = Field(description="As in the bot protocol")
    rating: int = Field(description="The puzzle's")
    own: bool = Field(description="Whether it is from one of the caller's games, and so unrated")
    view: PuzzleView


class PuzzleStanding(BaseModel):
    rating: int = Field(description="The caller's rating at puzzles")
    answered: int
    solved: int
    streak: int = Field(description="Right answers in a row")


class Judgement(PuzzleStanding):
    right: bool
    answers: list[list[str]] = Field(description="Every choice that is right, the best first")
    chosen: list[str] = Field(description="The caller's first answer, which alone counts")
    mistake: list[str] | None = Field(description="In an own puzzle, the choice made in the game")
    change: int | None = Field(description="Of the caller's rating. Null in an own puzzle.")
    theme: Theme
    kind: Kind
    best: list[str]
    other: list[str] = Field(description="The wrong choice that `best` is compared with")
    measure: Measure
    loss: float = Field(description="How much worse `other` is, in `measure`")
    reason: Reason | None
    contrast: list[Contrast]
    moon: float = Field(0, description="How often the seat shoots the moon after `best`")


def view_of(position: Position) -> PuzzleView:
    rules, seat, holding = position.rules, position.seat, position.holding
    tricks = Tricks.start(rules, seat) if position.must_pass else position.tricks
    banned = {} if position.must_pass else tricks.banned(holding)
    in_trick = {player for player, _ in tricks.current.plays}
    return PuzzleView(
        rules=rules.to_json(),
        number=position.number,
        seat=seat,
        sides=[list(rules.side(each)) for each in rules.seats],
        totals=list(position.totals),
        points=list(points_taken(tricks)),
        cards_left=[len(holding) - (each in in_trick) for each in rules.seats],
        direction=position.direction,
        must_pass=position.must_pass,
        pass_to=position.direction.receiver(seat, rules.players),
        pass_from=position.direction.giver(seat, rules.players),
        passed=names(position.passed),
        received=names(position.received),
        hand=names(holding),
        legal=names(card for card in holding if card not in banned),
        why_not={str(card): ban.code for card, ban in banned.items()},
        tricks=[
            TakenTrick(plays=_plays(trick), taker=trick.taker, points=cost)
            for trick, cost in zip(tricks.finished, tricks.costs, strict=True)
        ],
        trick=_plays(tricks.current),
        hearts_broken=tricks.hearts_broken,
    )


def _plays(trick: Trick) -> list[CardPlayed]:
    return [CardPlayed(seat=seat, card=str(card)) for seat, card in trick.plays]
