"""What the routes of the daily deals answer. In points and in scores, lower is better."""

import datetime
from fractions import Fraction
from typing import Any

from pydantic import BaseModel, Field

from begum.play.models import TableLink
from begum.rules import Direction


def shown(score: Fraction) -> float:
    return float(round(score, 2))


class DatedTable(TableLink):
    date: datetime.date


class DailyTable(DatedTable):
    ranked: bool = Field(description="It was begun on its own day")


class DailyTry(TableLink):
    ranked: bool
    finished: bool


class Parting(BaseModel):
    seat: int = Field(description="The caller's, 0, unless the bots were upgraded in between")
    trick: int | None = Field(description="From 1; null for the pass")
    plays: int = Field(description="How many cards of the hand had been played")
    mine: list[str]
    expert: list[str]


class ExpertHand(BaseModel):
    points: int
    record: dict[str, Any]
    parted: Parting | None = Field(description="Null if every move was the same")


class DailyHand(BaseModel):
    number: int
    direction: Direction
    points: int
    score: float
    average: float | None = Field(description="The points of the others, `expert` among them")
    expert: ExpertHand | None = Field(description="Null while it is still playing")


class DailyScore(BaseModel):
    points: int
    score: float = Field(description="The points, less the mean of the others who held the cards")


class DailyPlace(DailyScore):
    place: int = Field(description="Ties share it. For an unranked try, where it would have come.")


class DailyTotal(BaseModel):
    points: int
    players: int


class DailyResult(DailyPlace):
    ranked: bool
    expert: int | None = Field(description="Its points; null while it is still playing")
    field: list[DailyTotal] = Field(description="How many players took each total")
    hands: list[DailyHand]


class DailyDay(BaseModel):
    date: datetime.date
    is_today: bool
    players: int = Field(description="How many have finished a ranked game")
    table: DailyTry | None
    result: DailyResult | None
    commitment: str | None = Field(description="The seed's SHA-256; null if it is not drawn yet")
    seed: str | None = Field(description="Once the day is over, and the caller's ranked game too")
    restored: bool = Field(description="From a backup, so an earlier commitment may not hold")


class DailyToday(DailyDay):
    streak: int
    longest_streak: int
    now: int
    turns_at: int
    time_zone: str
    next_commitment: str = Field(description="The SHA-256 of tomorrow's seed")
    unfinished: DatedTable | None = Field(description="A ranked game of an earlier day")


class DailyStanding(DailyPlace):
    id: str | None = Field(description="Null for someone who is deleted, or whom the caller blocks")
    name: str | None
    portrait: str | None


class DailyStandings(BaseModel):
    date: datetime.date
    players: int
    standings: list[DailyStanding] = Field(description="Best first")
    me: DailyStanding | None
    expert: DailyScore | None


class CalendarDay(BaseModel):
    date: datetime.date
    players: int
    table: DailyTry | None
    result: DailyPlace | None


class DailyCalendar(BaseModel):
    month: str
    first: datetime.date = Field(description="The earliest day that can be played")
    today: datetime.date
    days: list[CalendarDay] = Field(description="Those of the month, up to today")
