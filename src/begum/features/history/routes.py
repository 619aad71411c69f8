"""Past games, statistics and ratings."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from begum.features.accounts import queries as accounts
from begum.features.accounts.queries import Threshold
from begum.features.history import queries as history
from begum.features.ratings.skill import BOT_RATINGS, PROVISIONAL_GAMES, shown
from begum.play.callers import AtTable, Caller, TheServices
from begum.play.models import Token
from begum.play.services import Services
from begum.table import Phase, Refusal

router = APIRouter(prefix="/api", tags=["history"])

_RATINGS_SHOWN = 200
_LEADERS_SHOWN = 100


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
    rules: dict[str, Any]
    rated: bool
    assisted: bool
    seat: int | None = Field(description="The seat whose result is the caller's")
    seats: list[SeatResult]


class Games(BaseModel):
    games: list[Game]
    next: str | None = Field(description="`before` for the next page; null on the last")


class RatingChange(BaseModel):
    at: int
    before: int
    rating: int


class Needed(BaseModel):
    games: int
    opponents: int = Field(description="Different accounts met in rated games")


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


class Leader(BaseModel):
    id: str
    name: str
    rating: int
    games: int


class Leaderboard(BaseModel):
    leaders: list[Leader]
    needed: Needed
    bots: dict[str, int] = Field(description="Each level's fixed rating")


def _threshold(services: Services) -> Threshold:
    return Threshold(services.limits.leaderboard_games, services.limits.leaderboard_opponents)


@router.get("/me/games", response_model=Games)
async def past_games(
    caller: Caller,
    services: TheServices,
    before: Token | None = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> object:
    """The caller's finished games, newest first."""
    await services.scorekeeper.caught_up()
    games = await services.database.read(history.games, caller.id, before, limit + 1)
    return {"games": games[:limit], "next": games[limit - 1]["id"] if games[limit:] else None}


@router.get("/me/stats")
async def statistics(caller: Caller, services: TheServices) -> Statistics:
    """Over all the caller's finished games, rated or not."""
    await services.scorekeeper.caught_up()
    tally = await services.database.read(history.tally, caller.id)
    return Statistics(
        games=tally.games,
        wins=tally.wins,
        average_place=round(tally.places / tally.games, 2) if tally.games else None,
        hands=tally.hands,
        points_per_hand=round(tally.points / tally.hands, 2) if tally.hands else None,
        queens=tally.queens,
        moons=tally.moons,
        rating=await services.database.read(_rating, caller.id, _threshold(services)),
    )


def _rating(connection: Connection, person: str, threshold: Threshold) -> Rating | None:
    account = accounts.of(connection, person)
    if account is None:
        return None
    changes = history.ratings(connection, person, min(account.rated_games, _RATINGS_SHOWN))
    return Rating(
        rating=shown(account.mu),
        games=account.rated_games,
        opponents=account.opponents,
        provisional=account.rated_games < PROVISIONAL_GAMES,
        rank=accounts.rank(connection, account, threshold),
        needed=Needed(**threshold._asdict()),
        history=[
            RatingChange(at=round(at * 1000), before=before, rating=after)
            for at, before, after in changes
        ],
    )


@router.get("/leaderboard")
async def leaderboard(services: TheServices) -> Leaderboard:
    """The best ratings. Needs no session."""
    threshold = _threshold(services)
    best = await services.database.read(accounts.leaders, threshold, _LEADERS_SHOWN)
    leaders = [
        Leader(id=account.person_id, name=name, rating=shown(account.mu), games=account.rated_games)
        for name, account in best
    ]
    return Leaderboard(leaders=leaders, needed=Needed(**threshold._asdict()), bots=BOT_RATINGS)


@router.get("/tables/{table_id}/result", response_model=Game)
async def result(visit: AtTable) -> object:
    """A finished game's places and changes of rating, for anyone who may see the table."""
    visit.view()  # refuses someone who may not look
    services, table = visit.services, visit.live.table
    if table.phase is not Phase.OVER:
        raise Refusal("game_not_over", "The game is not over yet.")
    if table.practice:
        raise Refusal("not_allowed", "A practice hand has no result.")
    await services.scorekeeper.count(table.id)  # the server that saw it end may have died
    (game,) = await services.database.read(history.described, [table.id], visit.person)
    return game
