"""Reviews of finished hands."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from begum.coach.mistakes import MistakeKind
from begum.features.reviews.service import Reviews as ReviewService
from begum.play.callers import AtTable, Caller, service
from begum.play.models import Number
from begum.web.schemas import GameReviewField, HandReviewField, SummaryField

router = APIRouter(prefix="/api", tags=["coach"])
TheReviews = Annotated[ReviewService, service(ReviewService)]


class AskReview(BaseModel):
    hand: Number = Field(0, description="An index into `hands`. That hand is reviewed first.")
    seat: Number | None = Field(None, description="The caller's own, unless given")


class HandProgress(BaseModel):
    hand: int
    state: Literal["waiting", "running", "done", "failed"]
    graded: int
    decisions: int | None
    summary: SummaryField | None = Field(description="`points`, `par`, `play`, `luck`, `grades`")


class Reviews(BaseModel):
    seat: int
    hands: list[HandProgress]
    review: HandReviewField | None = Field(description="Of the hand asked for, once it is done")
    game: GameReviewField | None = Field(description="Of all the hands, once all are done")


class MistakeMade(BaseModel):
    table: str
    number: int = Field(description="The hand's")
    at: int | None = Field(description="The index in its plays; null for the pass")


class MistakesOfKind(BaseModel):
    kind: MistakeKind
    count: int
    latest: MistakeMade


class Mistakes(BaseModel):
    hands: int = Field(description="How many of the caller's latest 100 hands have a review")
    kinds: list[MistakesOfKind] = Field(description="The commonest first")


@router.get("/me/mistakes", response_model=Mistakes)
async def my_mistakes(caller: Caller, reviews: TheReviews) -> object:
    """The kinds of mistake that the coach has found in the caller's latest hands."""
    return await reviews.mistakes_of(caller.id)


@router.post("/tables/{table_id}/review", response_model=Reviews)
async def review_table(body: AskReview, visit: AtTable, reviews: TheReviews) -> object:
    """Starts the reviews of one seat's finished hands, and says how they stand. Poll it."""
    return await reviews.of_table(visit.live, visit.person, body.hand, body.seat)


@router.post("/replays/{replay_id}/review", response_model=Reviews)
async def review_replay(
    replay_id: str, body: AskReview, caller: Caller, reviews: TheReviews
) -> object:
    """The same, for the hands behind a link."""
    return await reviews.of_link(replay_id, caller.id, body.hand, body.seat)
