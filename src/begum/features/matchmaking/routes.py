"""Finding strangers to play with: the queue for a quick match, and the lobby."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel, BeforeValidator, Field, StrictBool

from begum.play.callers import Address, Caller, TheServices, identify_if_known
from begum.rules.typed import read_word

router = APIRouter(prefix="/api", tags=["matches"])


class Wish(BaseModel):
    game: Annotated[Literal["standard", "quick"], BeforeValidator(read_word)] = "standard"
    people_only: StrictBool = Field(False, description="Stay behind when another starts with bots")


class Standing(BaseModel):
    state: Literal["idle", "waiting", "matched"]
    game: str | None
    waiting: int = Field(description="People who can be matched for this game now")
    waited: int = Field(description="Seconds")
    delay: int = Field(description="Seconds that someone who keeps leaving has still to sit out")
    bots_offered: bool
    table: str | None = Field(description="Its id, once matched")


class LobbySeat(BaseModel):
    kind: Literal["person", "bot", "empty"]
    name: str | None


class LobbyTable(BaseModel):
    id: str
    rules: dict[str, Any]
    rated: bool
    seats: list[LobbySeat]
    free: int
    seat: int | None = Field(description="The caller's seat")


class Lobby(BaseModel):
    waiting: dict[str, int] = Field(description="People in the queue, for each game")
    open: list[LobbyTable] = Field(description="Not started")
    playing: list[LobbyTable] = Field(description="To watch")


@router.get("/queue")
async def standing(caller: Caller, services: TheServices) -> Standing:
    """Ask every second or two while waiting: that is what keeps the caller in the queue."""
    return Standing(**(await services.matchmaker.standing(caller.id))._asdict())


@router.post("/queue")
async def join_queue(
    body: Wish, caller: Caller, services: TheServices, address: Address
) -> Standing:
    """Joins the queue. Someone still in their last match is given that table again."""
    await services.allow_new_game(caller.id, address)
    await services.scorekeeper.caught_up()
    await services.matchmaker.join(caller.id, body.game, body.people_only)
    return await standing(caller, services)


@router.delete("/queue")
async def leave_queue(caller: Caller, services: TheServices) -> Standing:
    """Leaves the queue. If the match was made first, the answer says so."""
    await services.matchmaker.leave(caller.id)
    return await standing(caller, services)


@router.post("/queue/bots")
async def start_with_bots(caller: Caller, services: TheServices) -> Standing:
    """Takes up the offer to start now, with whoever is waiting and bots in the other seats."""
    await services.matchmaker.start_with_bots(caller.id)
    return await standing(caller, services)


@router.get("/lobby", response_model=Lobby)
async def lobby(request: Request, services: TheServices) -> object:
    """The public tables. Needs no session; with one, tables with a block between are left out."""
    person = await identify_if_known(request)
    tables = await services.lobby.look(person.id if person else None)
    return {"waiting": await services.matchmaker.count_waiting(), **tables}
