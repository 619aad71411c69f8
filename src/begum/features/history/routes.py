"""Past games, statistics and ratings."""

from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from pydantic import BaseModel, Field

from begum.features.history.service import History
from begum.features.ratings.routes import Needed
from begum.play.callers import AtTable, Caller, service
from begum.play.models import Token
from begum.play.view_model import BelongsTo
from begum.web.rendering import render
from begum.web.schemas import RulesField

router = APIRouter(prefix="/api", tags=["history"])
pages = APIRouter(include_in_schema=False)
TheHistory = Annotated[History, service(History)]


class SeatResult(BaseModel):
    kind: Literal["person", "bot"]
    id: str | None
    name: str | None
    bot: str | None
    total: int
    place: int
    quit: bool
    rating: int | None = Field(description="After this game; null unless it was rated for them")
    change: int | None


class Game(BaseModel):
    id: str
    ended: int
    rules: RulesField
    rated: bool
    assisted: bool
    on_device: bool = Field(description="Played on a device: the server only replayed its cards")
    belongs_to: BelongsTo | None
    seat: int | None = Field(description="The seat whose result is the caller's")
    seats: list[SeatResult]


class Games(BaseModel):
    games: list[Game]
    next: str | None = Field(description="`before` for the next page; null on the last")


class RatingChange(BaseModel):
    at: int
    before: int
    rating: int


class Rating(Needed):
    rating: int
    provisional: bool
    rank: int | None = Field(description="Null until `needed` is reached")
    needed: Needed
    history: list[RatingChange] = Field(description="The latest, oldest first")


class Statistics(BaseModel):
    games: int
    wins: int
    average_place: float | None
    hands: int
    points_per_hand: float | None
    queens: int
    moons: int
    rating: Rating | None = Field(description="Null for a guest")


@router.get("/me/games", response_model=Games)
async def past_games(
    caller: Caller,
    history: TheHistory,
    before: Token | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> object:
    """The caller's finished games, newest first."""
    return await history.games(caller.id, before, limit)


@router.get("/me/stats", response_model=Statistics)
async def statistics(caller: Caller, history: TheHistory, unfinished: bool = False) -> object:
    """Over the caller's finished games, rated or not. `unfinished` adds other games' hands."""
    return await history.statistics(caller.id, unfinished)


@router.get("/tables/{table_id}/result", response_model=Game)
async def result(visit: AtTable, history: TheHistory) -> object:
    """A finished game's places and changes of rating, for anyone who may see the table."""
    visit.view()  # refuses someone who may not look
    return await history.result(visit.live, visit.person)


@pages.api_route("/me", methods=["GET", "HEAD"])
async def my_page(request: Request) -> Response:
    return render(request, "me.html")
