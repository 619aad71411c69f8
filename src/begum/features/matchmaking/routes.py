"""The queue for a quick match."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, BeforeValidator, Field, StrictBool

from begum.features.matchmaking.service import Matchmaker
from begum.play.callers import Address, Caller, service
from begum.rules.typed import read_word

router = APIRouter(prefix="/api", tags=["matches"])
TheMatchmaker = Annotated[Matchmaker, service(Matchmaker)]


class Wish(BaseModel):  # a request to join the queue, under its released name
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
    open_table: str | None = Field(description="An unrated game in which `ask` gets a seat")


@router.get("/queue", response_model=Standing)
async def standing(caller: Caller, matchmaker: TheMatchmaker) -> object:
    """Ask every second or two while waiting: that is what keeps the caller in the queue."""
    return await matchmaker.standing(caller.id)


@router.post("/queue", response_model=Standing)
async def join_queue(
    body: Wish, caller: Caller, matchmaker: TheMatchmaker, address: Address
) -> object:
    """Joins the queue. Someone still in their last match is given that table again."""
    return await matchmaker.join(caller.id, address, body.game, body.people_only)


@router.delete("/queue", response_model=Standing)
async def leave_queue(caller: Caller, matchmaker: TheMatchmaker) -> object:
    """Leaves the queue. If the match was made first, the answer says so."""
    return await matchmaker.leave(caller.id)


@router.post("/queue/bots", response_model=Standing)
async def start_with_bots(caller: Caller, matchmaker: TheMatchmaker) -> object:
    """Takes up the offer to start now, with whoever is waiting and bots in the other seats."""
    return await matchmaker.start_with_bots(caller.id)
