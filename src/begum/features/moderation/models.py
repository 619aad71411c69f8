"""What a moderator sends and is sent. Nothing here names a table, whose id would let one in."""

from typing import Annotated

from pydantic import BaseModel, Field

from begum.features.moderation.log import Action, Source
from begum.play.models import Token

MOST_MINUTES = 365 * 24 * 60
MOST_MINUTES_ON_SHOW = 14 * 24 * 60

Minutes = Annotated[int, Field(strict=True, ge=1, le=MOST_MINUTES)]
Texts = Annotated[
    dict[str, str], Field(description="By language", examples=[{"en": "Hello", "hi": "नमस्ते"}])
]


class OnReport(BaseModel):
    report: Token | None = Field(None, description="Refused if this report has been closed")


class Dismissal(BaseModel):
    report: Token


class Muting(OnReport):
    minutes: Minutes


class Banning(OnReport):
    minutes: Minutes | None = Field(description="Null for a ban that lasts until it is lifted")


class Renaming(OnReport):
    name: str


class NewAnnouncement(BaseModel):
    texts: Texts
    minutes: int = Field(strict=True, ge=1, le=MOST_MINUTES_ON_SHOW)


class Announcement(BaseModel):
    id: str
    texts: Texts
    until: int


class Announced(BaseModel):
    announcement: Announcement | None
    now: int


class PlayerStanding(BaseModel):
    id: str
    name: str | None
    deleted: bool
    account: bool
    moderator: bool
    banned: bool
    banned_until: int | None = Field(description="Null too if the ban has no end")
    muted_until: int | None
    name_fixed: bool
    penalties: int = Field(description="Mutes, bans and renames in the log")


class OpenReport(BaseModel):
    id: str
    at: int
    reason: str
    name: str | None = Field(description="The player's name at the time")
    reporter: str | None = Field(description="The reporter's name")
    note: str
    said: list[str] = Field(description="A set phrase is its key in square brackets")
    tournament: str | None = Field(description="Its name, if the report is of a tournament")


class ReportedPlayer(BaseModel):
    player: PlayerStanding
    reports: list[OpenReport]


class LogEntry(BaseModel):
    number: int
    at: int
    action: Action
    source: Source
    moderator: str | None = Field(description="An id")
    moderator_name: str | None = Field(description="Null once the moderator is deleted")
    person: str | None = Field(description="An id; null once the player is deleted")
    name: str | None
    new_name: str | None
    until: int | None
    reasons: list[str] = Field(description="Of the reports that it closed")
    texts: Texts


class ModerationLog(BaseModel):
    entries: list[LogEntry] = Field(description="Newest first")
    next: int | None = Field(description="The `before` of the next page")


class Overview(BaseModel):
    reported: list[ReportedPlayer] = Field(description="Those of the 100 oldest open reports")
    open_reports: int
    restricted: list[PlayerStanding] = Field(description="Banned, muted or renamed; newest first")
    announcement: Announcement | None
    log: ModerationLog


class FoundPlayers(BaseModel):
    players: list[PlayerStanding]
