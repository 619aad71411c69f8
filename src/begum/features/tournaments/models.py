"""The bodies and answers of the tournaments' routes. Times are milliseconds since 1970."""

from datetime import datetime
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, Field, StrictBool

from begum.features.moderation.service import Reason
from begum.features.tournaments.state import Phase, Status
from begum.play.models import Number, RulesJson, Timer, Token
from begum.rules import Direction
from begum.web.schemas import RulesField

MOST_ROUNDS = 12
MOST_HANDS = 12
LONGEST_NAME = 60  # letters
PAUSES = range(10, 1801)  # seconds
DAYS_AHEAD = 30


def _as_milliseconds(value: object) -> object:
    if not isinstance(value, str) or value.isdecimal():
        return value
    time = datetime.fromisoformat(value.strip().upper().replace("Z", "+00:00"))
    if time.tzinfo is None:
        raise ValueError("A time needs its zone, as in 2027-01-31T19:30+05:30")
    return time.timestamp() * 1000


RoundCount = Annotated[Number, Field(ge=1, le=MOST_ROUNDS)]
Time = Annotated[float, Field(allow_inf_nan=False), BeforeValidator(_as_milliseconds)]


class NewTournament(BaseModel):
    name: str
    rounds: RoundCount = 3
    hands: Annotated[Number, Field(ge=1, le=MOST_HANDS)] | None = Field(
        None, description="In a round. Unless given here or in the rules, 4."
    )
    rules: RulesJson = Field(default_factory=dict)
    timer: Timer = 30
    starts_at: Time | None = Field(
        None, description="With this it runs by itself. ISO 8601 with a zone is read too."
    )
    listed: StrictBool = Field(False, description="In the lobby. It needs `starts_at`.")
    pause: Annotated[Number, Field(ge=PAUSES[0], le=PAUSES[-1])] = Field(
        60, description="Seconds between rounds, when it runs by itself"
    )


class TournamentSettings(BaseModel):
    name: str | None = None
    open: StrictBool | None = Field(None, description="It takes new players")
    timer: Timer | None = Field(None, description="From the next round")
    rounds: RoundCount | None = Field(None, description="The present round makes it the last")


class OneRound(BaseModel):
    round: Number | None = Field(None, description="So that a late resend cannot hit the next one")


class OnePlayer(BaseModel):
    person: Token


class TournamentComplaint(BaseModel):
    reason: Reason
    note: str = ""


class TournamentPlayer(BaseModel):
    id: str
    name: str | None


class TournamentStanding(TournamentPlayer):
    portrait: str | None
    score: float = Field(description="Lower is better")
    place: int = Field(description="0 in `me` for someone who is not in the standings")
    status: Status
    rounds: list[float] = Field(description="The score of each round so far")
    missed: list[int] = Field(description="The rounds in which they had no seat")


class TournamentTable(BaseModel):
    number: int
    id: str | None = Field(description="Null until the round has ended")
    seats: list[TournamentPlayer | None] = Field(description="Null is a bot")
    hands: int = Field(description="How many it has finished")
    over: bool


class Readiness(BaseModel):
    count: int
    needed: int
    mine: bool


class _Outline(BaseModel):
    id: str
    name: str | None = Field(description="Null once its organiser is deleted or banned")
    rules: RulesField
    rounds: int
    hands: int
    timer: int
    phase: Phase
    called_off: bool
    round: int = Field(description="0 before the first")
    starts_at: int | None = Field(description="Of the next round, if it runs by itself")
    players: int
    is_organiser: bool


class TournamentListing(_Outline):
    joined: bool
    table: str | None = Field(description="The caller's, while it is being played")


class MyTournaments(BaseModel):
    tournaments: list[TournamentListing]


class TournamentView(_Outline):
    url: str | None = Field(description="Null when friends have no address for this server")
    organiser: TournamentPlayer | None
    listed: bool
    open: bool
    automatic: bool
    pause: int
    ending: bool = Field(description="Bots are playing out this round")
    ends_at: int | None = Field(description="When they will begin to, if it runs by itself")
    now: int
    version: int = Field(description="Grows with every change but one of a player's name")
    most_players: int
    deals: int = Field(description="How many the standings count")
    tables_playing: int
    may_join: bool
    table: str | None = Field(description="The caller's in the latest round")
    table_number: int | None
    seat: int | None
    table_over: bool
    me: TournamentStanding | None
    ready: Readiness | None = Field(description="Set while the players may start the next round")
    winners: list[str]
    standings: list[TournamentStanding]
    tables: list[TournamentTable]


class RoomSeat(BaseModel):
    id: str | None = Field(description="Null for a bot")
    name: str | None
    away: bool
    to_move: bool


class RoomTable(BaseModel):
    number: int
    hand: int
    trick: int = Field(description="0 during the pass")
    over: bool
    seats: list[RoomSeat]


class Room(BaseModel):
    tables: list[RoomTable]
    removed: list[TournamentPlayer]


class DealAtTable(BaseModel):
    table: int
    points: list[int]
    scores: list[float]


class DealResults(BaseModel):
    number: int
    direction: Direction = Field(serialization_alias="pass")
    deal: list[list[str]] = Field(description="Each seat's cards before the pass")
    missed: float = Field(description="The score of someone who missed it")
    results: list[DealAtTable]


class RoundResults(BaseModel):
    round: int
    tables: list[TournamentTable]
    deals: list[DealResults]
