"""A view as the OpenAPI description gives it. `begum.table.view` builds the real ones."""

from typing import Literal

from pydantic import BaseModel, Field

from begum.play.models import Level, SettingsBody
from begum.rules import Direction
from begum.table import Phase
from begum.table.kinds import Kind
from begum.web.schemas import RulesField


class SeatOutline(BaseModel):
    kind: Literal["person", "bot", "empty"]
    name: str | None
    bot: Level = Field(description="The level that plays here when the seat is nobody's")


class SeatView(SeatOutline):
    id: str | None
    portrait: str | None = Field(description="The one that this person has chosen")
    away: bool = Field(description="A bot is covering for this person")
    left: bool = Field(description="They chose to leave, and a bot is covering")
    missing: bool = Field(description="They are away, and the table waits. `cover` is allowed.")
    held: bool = Field(description="This is a rematch, and they have not turned up for it")
    next: str | bool | None = Field(description="Who sits here from the next deal")


class Asker(BaseModel):
    id: str
    name: str | None


class BelongsTo(BaseModel):
    """The daily deals of a date, or a tournament's round."""

    date: str | None
    ranked: bool = Field(description="False for a past day that is played from the calendar")
    tournament: str | None
    round: int | None


class NextDeal(BaseModel):
    commitment: str
    value: str | None = Field(description="The caller's random value for it, once given")


class SheetRow(BaseModel):
    points: list[int]
    totals: list[int]
    moon: list[int]


class HandView(BaseModel):
    number: int
    direction: Direction | None = Field(alias="pass")
    passed: list[str]
    received: list[str]
    leader: int | None = Field(description="The seat that led the first trick")
    plays: list[str]
    takers: list[int] = Field(description="One for each finished trick")
    trick_points: list[int]
    broken_at: int | None = Field(description="The index of the play that broke hearts")
    points: list[int]
    totals: list[int]
    commitment: str | None = Field(description="The hash of this hand's seed")


class Ending(HandView):
    last_trick: list[str]
    moon: list[int]
    sun: bool
    self_played_from: int | None = Field(description="Where a settled hand began to play itself")


class View(HandView):
    id: str
    seq: int
    phase: Phase
    seat: int | None
    host: int | None
    rules: RulesField
    settings: SettingsBody
    seats: list[SeatView]
    askers: list[Asker]
    kind: Kind
    belongs_to: BelongsTo | None
    hurried: bool = Field(description="The round was ended, and bots play out what is left")
    repeated: bool = Field(description="Bots play a deal that may have been seen before a restore")
    places: list[int] = Field(description="Each seat's place, once the game is over")
    left: list[int] = Field(description="The seats whose people did not see the game through")
    on_offer: list[int] = Field(description="The seats that a latecomer could be given")
    may_give_up: bool
    rated: bool
    assisted: bool
    practice: bool
    lesson: str | None
    next_table: str | None
    hand: list[str]
    decision: str | None
    legal: list[str]
    why_not: dict[str, str] = Field(description="The rule against each card that is not legal")
    turn: int | None
    pass_to: int | None
    pass_from: int | None
    has_passed: list[bool]
    hearts_broken: bool
    previous: Ending | None
    sheet: list[SheetRow]
    winners: list[int]
    next_deal: NextDeal | None
    deadline: int | None = Field(description="Milliseconds since 1970")
    now: int | None = Field(description="The server's clock, at a table with a timer")
    may_take_back: bool
    last_choice: list[str] = Field(description="The last unforced move that may be taken back")
    may_hint: bool
