"""A hint for the decision at hand."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from begum.features.hints.service import Hints
from begum.play.callers import AtTable, service

router = APIRouter(prefix="/api", tags=["coach"])


class AskHint(BaseModel):
    decision: str | None = Field(None, max_length=64, description="Refused if it is not open")


class Choice(BaseModel):
    cards: list[str]
    points: float = Field(description="The points that the caller can expect in this hand")
    win: float = Field(description="The caller's chance to win the game")
    loss: float = Field(description="How much worse than the best, in the hint's `measure`")


class Hint(BaseModel):
    kind: Literal["pass", "play"]
    cards: list[str]
    measure: Literal["points", "win"]
    choices: list[Choice] = Field(description="Best first")
    reason: dict[str, Any] | None = Field(description="A `code`, and the facts that it names")


@router.post("/tables/{table_id}/hint")
async def hint(body: AskHint, visit: AtTable, hints: Annotated[Hints, service(Hints)]) -> Hint:
    """What `expert` would do with what the caller knows, and what each choice costs."""
    return Hint.model_validate(await hints.give(visit.live.table, visit.person, body.decision))
