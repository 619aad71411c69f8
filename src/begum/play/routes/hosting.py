"""What only a table's host may do. Each answers with the host's view."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from begum.play.callers import AtTable
from begum.play.models import Level, Number, OneSeat, SettingsBody, Token
from begum.play.view_model import View
from begum.table import seating

router = APIRouter(prefix="/api/tables/{table_id}", tags=["host"])


class TwoSeats(BaseModel):
    seats: tuple[Number, Number]


class BotChoice(OneSeat):
    level: Level


class Answer(BaseModel):
    person: Token
    seat: Number | None = Field(description="A bot's seat, or null to decline")


@router.post("/start", response_model=View)
async def start(visit: AtTable) -> Response:
    """Starts the game. Bots take the empty seats."""
    await visit.command(seating.start, visit.person)
    return visit.view()


@router.post("/swap", response_model=View)
async def swap(body: TwoSeats, visit: AtTable) -> Response:
    """Swaps two seats before the start."""
    await visit.command(seating.swap, visit.person, *body.seats)
    return visit.view()


@router.post("/shuffle", response_model=View)
async def shuffle(visit: AtTable) -> Response:
    """Puts the seats in a random order, before the start."""
    await visit.command(seating.shuffle, visit.person)
    return visit.view()


@router.post("/remove", response_model=View)
async def remove(body: OneSeat, visit: AtTable) -> Response:
    """Removes a player before the start. They cannot join this table again."""
    await visit.command(seating.remove, visit.person, body.seat)
    return visit.view()


@router.post("/bots", response_model=View)
async def choose_bot(body: BotChoice, visit: AtTable) -> Response:
    """Sets the level of a seat's bot."""
    await visit.command(seating.choose_bot, visit.person, body.seat, body.level)
    return visit.view()


@router.post("/settings", response_model=View)
async def change_settings(body: SettingsBody, visit: AtTable) -> Response:
    """Changes the settings that are given, and keeps the others."""
    await visit.command(seating.change_settings, visit.person, body.model_dump(exclude_unset=True))
    return visit.view()


@router.post("/admit", response_model=View)
async def admit(body: Answer, visit: AtTable) -> Response:
    """Answers a latecomer, who sits down at the next deal."""
    await visit.services.seats.admit(visit.live, visit.person, body.person, body.seat)
    return visit.view()
