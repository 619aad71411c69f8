"""The lobby."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from begum.features.lobby.service import Lobby as LobbyService
from begum.features.tournaments.models import TournamentListing
from begum.play.callers import identify_if_known, service
from begum.web.rendering import render
from begum.web.schemas import RulesField

router = APIRouter(prefix="/api", tags=["matches"])
pages = APIRouter(include_in_schema=False)
TheLobby = Annotated[LobbyService, service(LobbyService)]


class LobbySeat(BaseModel):
    kind: Literal["person", "bot", "empty"]
    name: str | None


class LobbyTable(BaseModel):
    id: str
    rules: RulesField
    rated: bool
    drop_in: bool = Field(description="Anyone who asks has a seat from the next deal")
    seats: list[LobbySeat]
    free: int
    seat: int | None = Field(description="The caller's seat")


class Lobby(BaseModel):
    waiting: dict[str, int] = Field(description="People in the queue, for each game")
    open: list[LobbyTable] = Field(description="Not started")
    playing: list[LobbyTable] = Field(description="To watch")
    tournaments: list[TournamentListing] = Field(description="Running, and then the soonest")


@router.get("/lobby", response_model=Lobby, name="lobby")
async def public_tables(request: Request, lobby: TheLobby) -> object:
    """The public tables. Needs no session; with one, tables with a block between are left out."""
    person = await identify_if_known(request)
    return await lobby.look(person.id if person else None)


@pages.api_route("/lobby", methods=["GET", "HEAD"])
async def lobby_page(request: Request) -> Response:
    return render(request, "lobby.html")
