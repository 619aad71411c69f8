"""Guests, their names and their unfinished games."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from begum.people.text import account_name, clean_name
from begum.play import projections
from begum.play.callers import COOKIE, Address, Caller, TheServices, remember
from begum.play.view_model import SeatView
from begum.table import Absence, Phase
from begum.table.view import seats_view

router = APIRouter(prefix="/api", tags=["people"])

_UNFINISHED_SHOWN = 12


class Name(BaseModel):
    name: str | None = None


class Session(BaseModel):
    token: str
    id: str


class Me(BaseModel):
    id: str
    name: str | None
    account: bool


class UnfinishedGame(BaseModel):
    id: str
    phase: Phase
    rules: dict[str, Any]
    number: int
    seat: int
    totals: list[int]
    seats: list[SeatView]
    my_turn: bool
    updated: int


class UnfinishedGames(BaseModel):
    tables: list[UnfinishedGame]


@router.post("/sessions")
async def new_guest(
    body: Name, services: TheServices, address: Address, request: Request, response: Response
) -> Session:
    """A new guest. A program keeps the token; a browser is given it as a cookie."""
    await services.limiter.spend_everywhere("guests_per_address", address)
    person, token = await services.people.new_guest(body.name)
    remember(request, response, token)
    return Session(token=token, id=person.id)


@router.get("/me")
async def me(caller: Caller) -> Me:
    return Me(id=caller.id, name=caller.name, account=caller.has_account)


@router.patch("/me")
async def rename(body: Name, caller: Caller, services: TheServices) -> Me:
    clean = account_name if caller.has_account else clean_name
    name = clean(body.name) if "name" in body.model_fields_set else caller.name
    if name != caller.name:
        services.limiter.spend("arrangements_per_person", caller.id)
        await services.people.rename(caller.id, name)
    return Me(id=caller.id, name=name, account=caller.has_account)


@router.get("/me/tables", response_model=UnfinishedGames)
async def unfinished_games(
    caller: Caller, services: TheServices, request: Request, response: Response
) -> object:
    """The caller's latest unfinished games, newest first."""
    if token := request.cookies.get(COOKIE):
        remember(request, response, token)  # the front page asks this, so the cookie never lapses
    games = []
    for table_id in await services.database.read(
        projections.unfinished, caller.id, _UNFINISHED_SHOWN
    ):
        live = await services.tables.open(table_id)
        table, seat = live.table, live.table.seat_of(caller.id)
        # A game that one left stays listed only while there are people to go back to.
        if seat is None or (table.seats[seat].absence is Absence.LEFT and not table.attending):
            continue
        games.append(
            {
                "id": table.id,
                "phase": table.phase,
                "rules": table.rules.to_json(),
                "number": table.number,
                "seat": seat,
                "totals": table.totals,
                "seats": seats_view(table, live.names),
                "my_turn": seat in table.deciders,
                "updated": round(table.changed_at * 1000),
            }
        )
    return {"tables": games}
