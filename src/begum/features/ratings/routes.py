"""The leaderboard."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from begum.features.ratings.service import Ratings
from begum.play.callers import service
from begum.web.rendering import render

router = APIRouter(prefix="/api", tags=["history"])
pages = APIRouter(include_in_schema=False)


class Needed(BaseModel):
    games: int
    opponents: int = Field(description="Different accounts met in rated games")


class Leader(BaseModel):
    id: str
    name: str
    rating: int
    games: int
    rank: int | None = Field(description="The same for equal ratings; null if provisional")


class Leaderboard(BaseModel):
    leaders: list[Leader]
    provisional: list[Leader] = Field(description="Rated, but short of what is `needed`")
    needed: Needed
    bots: dict[str, int] = Field(description="Each level's fixed rating")


@router.get("/leaderboard", response_model=Leaderboard)
async def leaderboard(ratings: Annotated[Ratings, service(Ratings)]) -> object:
    """The best ratings. Needs no session."""
    return await ratings.leaderboard()


@pages.api_route("/leaderboard", methods=["GET", "HEAD"])
async def leaderboard_page(request: Request) -> Response:
    return render(request, "leaderboard.html")
