"""The bodies and values that several routes share."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, Field, StrictBool, model_validator

from begum.bots import levels
from begum.rules import Card, parse_cards
from begum.rules.typed import read_number, read_word
from begum.table import turns
from begum.table.moves import Move

LONGEST_MOVE_ID = 64


def _as_number(value: object) -> int:
    number = read_number(value)
    if number is None:
        raise ValueError("This must be a whole number")
    return number


Number = Annotated[int, BeforeValidator(_as_number)]
Level = Annotated[levels.Level, BeforeValidator(read_word)]
Timer = Annotated[turns.Timer, BeforeValidator(_as_number)]
Token = Annotated[str, Field(min_length=1, max_length=128, pattern="^[A-Za-z0-9_-]+$")]
# These two are left for the rule book to read, so that its refusals keep their own codes.
RulesJson = Annotated[Any, Field(json_schema_extra={"type": "object"}, examples=[{"target": 50}])]
CardList = Annotated[Any, Field(json_schema_extra={"type": ["array", "string", "null"]})]


class Error(BaseModel):
    error: str = Field(description="A stable code")
    message: str = Field(description="For a person")
    until: int | None = Field(None, description="When the caller's mute or ban ends, if it does")


REFUSED: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused. Nothing has changed."},
    503: {"model": Error, "description": "Full, or unable to store. Send it again."},
}


class SettingsBody(BaseModel):
    timer: Timer | None = Field(None, description="Seconds for a move. A public table has one.")
    public: StrictBool = False
    watchers: StrictBool = False
    hints: StrictBool = False
    wait: StrictBool = Field(False, description="Among friends, no bot covers until someone asks")
    drop_in: StrictBool = Field(False, description="A public game admits any latecomer who asks")


class MoveBody(BaseModel):
    id: str = Field(min_length=1, max_length=LONGEST_MOVE_ID)
    decision: str | None = Field(max_length=64)
    passed: CardList = Field(None, alias="pass")
    play: str | None = None

    @model_validator(mode="after")
    def _has_one_choice(self) -> Self:
        if (self.passed is None) == (self.play is None):
            raise ValueError('A move has either "pass" or "play"')
        return self

    def to_move(self) -> Move:
        if self.play is None:
            return Move(self.id, self.decision, parse_cards(self.passed), is_pass=True)
        return Move(self.id, self.decision, (Card.parse(self.play),), is_pass=False)


class Done(BaseModel):
    ok: bool = True


class TableLink(BaseModel):
    id: str
    url: str = Field(description="The page to share")


class SeatNumber(BaseModel):
    seat: int


class OneSeat(BaseModel):
    seat: Number
