"""A hint for the decision at hand."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from begum.coach.results import Choice
from begum.features.hints.service import Hints
from begum.play.callers import AtTable, service
from begum.web.schemas import ReasonField

router = APIRouter(prefix="/api", tags=["coach"])


class AskHint(BaseModel):
    decision: str | None = Field(None, max_length=64, description="Refused if it is not open")


class Hint(BaseModel):
    kind: Literal["pass", "play"]
    cards: list[str]
    measure: Literal["points", "win"]
    choices: list[Choice] = Field(description="Best first")
    reason: ReasonField | None = Field(description="A `code`, and the facts that it names")
    searched: bool = Field(description="If not, the network alone gave it, and `points` is rough")


@router.post("/tables/{table_id}/hint")
async def hint(body: AskHint, visit: AtTable, hints: Annotated[Hints, service(Hints)]) -> Hint:
    """What `expert` would do with what the caller knows, and what each choice costs."""
    return Hint.model_validate(await hints.give(visit.live.table, visit.person, body.decision))
