"""What the coach answers, as plain JSON. `docs/coach.md` describes each field."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict  # before Python 3.12, pydantic can describe no other

Kind = Literal["pass", "play"]
Measure = Literal["points", "win"]
Grade = Literal["best", "good", "mistake", "blunder"]


class Reason(TypedDict):
    """A code and the facts that its sentence needs, so that any language can word it."""

    code: str
    card: NotRequired[str]
    suit: NotRequired[str]
    seat: NotRequired[int]
    points: NotRequired[int]
    guards: NotRequired[int]


class Topic(TypedDict):
    """Something that may happen, as a code and the facts that its sentence needs."""

    what: str
    card: NotRequired[str]
    seat: NotRequired[int]
    count: NotRequired[int]
    points: NotRequired[int]
    side: NotRequired[bool]


class Contrast(Topic):
    """How often it happened after the better choice and after the other, from 0 to 1."""

    best: float
    other: float
    worlds: int


class Why(TypedDict):
    """Reviews that version 1 of the coach made have only the reason."""

    reason: Reason | None
    contrast: NotRequired[list[Contrast]]
    moon: NotRequired[float]


class Explanation(Why):
    kind: Kind
    best: list[str]
    other: list[str]


class Choice(TypedDict):
    cards: list[str]
    points: float
    """The points that the caller can expect in this hand"""
    win: float
    """The caller's chance to win the game"""
    loss: float
    """How much worse than the best, in the hint's `measure`"""


class Hint(Why):
    kind: Kind
    cards: list[str]
    other: list[str] | None
    measure: Measure
    choices: list[Choice]


class Verdict(Why):
    kind: Kind
    at: int | None
    trick: int
    lead: NotRequired[bool]
    chosen: list[str]
    best: list[str]
    grade: Grade
    measure: Measure
    loss: float
    noise: float
    severity: float
    points_lost: float
    expected: float
    expected_best: float
    win: float
    choices: list[Choice]


class ChartPoint(TypedDict):
    at: int | None
    trick: int
    expected: float
    expected_best: float
    taken: int
    grade: Grade | None


class HandReview(TypedDict):
    version: int
    seat: int
    number: int | None
    decisions: list[Verdict]
    costliest: list[int]
    chart: list[ChartPoint]
    grades: dict[Grade, int]
    points: int | None
    par: float | None
    play: float
    luck: float | None


class Moment(TypedDict):
    hand: int
    decision: int


class GameReview(TypedDict):
    hands: int
    points: int
    par: float
    play: float
    luck: float
    grades: dict[Grade, int]
    costliest: list[Moment]
