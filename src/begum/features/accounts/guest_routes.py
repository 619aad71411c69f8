"""Guests, their names and portraits, and their unfinished games."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from begum.features.accounts.service import Accounts
from begum.people.portraits import Portrait
from begum.people.standing import in_milliseconds
from begum.play.callers import COOKIE, Address, Caller, TheServices, remember, service
from begum.play.view_model import BelongsTo, SeatView
from begum.table import Phase
from begum.table.kinds import Kind, kind_of
from begum.table.view import belongs_to_view, seats_view
from begum.web.schemas import RulesField

router = APIRouter(prefix="/api", tags=["people"])
TheAccounts = Annotated[Accounts, service(Accounts)]

_UNFINISHED_SHOWN = 12


class Name(BaseModel):
    """How a person wishes to be shown."""

    name: str | None = None
    portrait: Portrait | None = Field(None, description="With none, pages show an initial")


class Session(BaseModel):
    token: str
    id: str


class Me(BaseModel):
    id: str
    name: str | None
    portrait: str | None
    account: bool
    moderator: bool
    muted_until: int | None
    name_fixed: bool = Field(description="A moderator chose the name")


class UnfinishedGame(BaseModel):
    id: str
    kind: Kind
    belongs_to: BelongsTo | None
    phase: Phase
    rules: RulesField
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
    person, token = await services.people.new_guest(body.name, address, body.portrait)
    remember(request, response, token)
    return Session(token=token, id=person.id)


@router.get("/me")
async def me(caller: Caller, accounts: TheAccounts, services: TheServices) -> Me:
    own = await accounts.standing_of(caller.id)
    return Me(
        id=caller.id,
        name=own.name,
        portrait=caller.portrait,
        account=await accounts.has_account(caller.id),
        moderator=own.is_moderator,
        muted_until=in_milliseconds(own.end_of_mute(services.clock())),
        name_fixed=own.is_name_fixed,
    )


@router.patch("/me")
async def rename(body: Name, caller: Caller, accounts: TheAccounts, services: TheServices) -> Me:
    """Changes the caller's name, portrait or both. A field that is left out stays as it is."""
    portrait = caller.portrait
    if "name" in body.model_fields_set:
        await accounts.rename(caller, body.name)
    if "portrait" in body.model_fields_set:
        await accounts.set_portrait(caller, portrait := body.portrait)
    return await me(replace(caller, portrait=portrait), accounts, services)


@router.get("/me/tables", response_model=UnfinishedGames)
async def unfinished_games(
    caller: Caller, services: TheServices, request: Request, response: Response
) -> object:
    """The caller's latest unfinished games, newest first."""
    if token := request.cookies.get(COOKIE):
        remember(request, response, token)  # the front page asks this, so the cookie never lapses
    games = []
    for live in await services.tables.unfinished_of(caller.id, _UNFINISHED_SHOWN):
        table, seat = live.table, live.table.own_seat(caller.id)
        if seat is None:
            continue
        games.append(
            {
                "id": table.id,
                "kind": kind_of(table),
                "belongs_to": belongs_to_view(table.belongs_to),
                "phase": table.phase,
                "rules": table.rules.to_json(),
                "number": table.number,
                "seat": seat,
                "totals": table.totals,
                "seats": seats_view(table, live.profiles),
                "my_turn": seat in table.deciders,
                "updated": round(table.changed_at * 1000),
            }
        )
    return {"tables": games}
