"""Taking a seat, leaving it, and coming back to it."""

from fastapi import APIRouter, Response

from begum.play.callers import AtTable, NotAtTable
from begum.play.models import Done, OneSeat, SeatNumber
from begum.play.view_model import View
from begum.table import attendance

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])


@router.post("/join")
async def join(visit: AtTable) -> SeatNumber:
    """Takes a free seat before the start. Someone already seated gets the same seat again."""
    return SeatNumber(seat=await visit.services.seats.join(visit.live, visit.person))


@router.post("/ask")
async def ask_for_seat(visit: AtTable) -> Done:
    """Asks for a bot's seat in a running game. The invitation shows the answer."""
    await visit.services.seats.ask(visit.live, visit.person)
    return Done()


@router.post("/leave")
async def leave(visit: NotAtTable) -> Done:
    """Frees the seat before the start. After it, a bot takes over at once.
    It also withdraws a latecomer, and turns down a seat that a rematch holds."""
    await visit.services.seats.leave(visit.live, visit.person)
    return Done()


@router.post("/give-up", response_model=View)
async def give_up(visit: AtTable) -> Response:
    """Ends a game against bots alone, with the caller in last place."""
    await visit.command(attendance.give_up, visit.person)
    return visit.view()


@router.post("/resume", response_model=View)
async def resume(visit: AtTable) -> Response:
    """Takes the caller's seat back from the bot that is covering, or from another device."""
    await visit.services.seats.resume(visit.live, visit.person)
    return visit.view()


@router.post("/cover", response_model=View)
async def cover(body: OneSeat, visit: AtTable) -> Response:
    """Lets a bot play for someone who has been away for 30 seconds, until they are back."""
    await visit.services.seats.cover(visit.live, visit.person, body.seat)
    return visit.view()
