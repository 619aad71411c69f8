"""A hint for the decision at hand, and a warning before a blunder."""

from typing import Annotated, Any, Literal, Self

from fastapi import APIRouter
from pydantic import BaseModel, Field, model_validator

from begum.coach.results import Choice
from begum.features.hints.service import Hints
from begum.play.callers import AtTable, Caller, service
from begum.play.models import CardList
from begum.web.schemas import ContrastField, ReasonField, VerdictField

router = APIRouter(prefix="/api", tags=["coach"])
Coach = Annotated[Hints, service(Hints)]


class AskHint(BaseModel):
    decision: str | None = Field(None, max_length=64, description="Refused if it is not open")


class GivenPosition(BaseModel):
    position: dict[str, Any] = Field(description="What the seat to decide knows, as a bot is told")


class Chosen(BaseModel):
    passed: CardList = Field(None, alias="pass")
    play: str | None = None

    @model_validator(mode="after")
    def _has_one_choice(self) -> Self:
        if (self.passed is None) == (self.play is None):
            raise ValueError('A choice has either "pass" or "play"')
        return self


class AskWarning(Chosen, AskHint):
    pass


class ChosenInPosition(Chosen, GivenPosition):
    pass


class Hint(BaseModel):
    kind: Literal["pass", "play"]
    cards: list[str]
    other: list[str] | None = Field(description="The choice that `cards` is explained against")
    measure: Literal["points", "win"]
    choices: list[Choice] = Field(description="Best first")
    reason: ReasonField | None = Field(description="A `code`, and the facts that it names")
    contrast: list[ContrastField] = Field(description="What differed, the leading thing first")
    moon: float | None = Field(None, description="How often the caller then shoots the moon")
    searched: bool = Field(description="If not, the network alone gave it, and `points` is rough")


class BlunderWarning(BaseModel):
    blunder: bool
    verdict: VerdictField | None = Field(description="Only of a blunder")
    searched: bool = Field(description="If not, no search could be had in time")


@router.post("/tables/{table_id}/hint")
async def hint(body: AskHint, visit: AtTable, hints: Coach) -> Hint:
    """What `expert` would do with what the caller knows, and what each choice costs."""
    position = await hints.open_position(visit.live.table, visit.person, body.decision)
    return Hint.model_validate(await hints.give(position))


@router.post("/tables/{table_id}/warning")
async def warning(body: AskWarning, visit: AtTable, hints: Coach) -> BlunderWarning:
    """Whether a review would call this choice a blunder, and why. No move is made."""
    position = await hints.open_position(visit.live.table, visit.person, body.decision)
    return BlunderWarning.model_validate(await hints.warn(position, body.passed, body.play))


@router.post("/coach/hint")
async def hint_for_position(body: GivenPosition, caller: Caller, hints: Coach) -> Hint:
    """A table's hint, for a game that is played elsewhere."""
    position = await hints.given_position(body.position, caller.id)
    return Hint.model_validate(await hints.give(position))


@router.post("/coach/warning")
async def warning_for_position(
    body: ChosenInPosition, caller: Caller, hints: Coach
) -> BlunderWarning:
    """A table's warning, for a game that is played elsewhere."""
    position = await hints.given_position(body.position, caller.id)
    return BlunderWarning.model_validate(await hints.warn(position, body.passed, body.play))
