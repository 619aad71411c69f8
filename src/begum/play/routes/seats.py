"""Taking a seat, leaving it, and moving it to another device."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from begum.people.service import new_token
from begum.play.callers import AtTable, Caller
from begum.play.models import Done, SeatNumber, Token
from begum.play.view_model import View
from begum.table import attendance, seating
from begum.web.addresses import table_url

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])


class Claim(BaseModel):
    code: Token


class Handover(Claim):
    url: str


@router.post("/join")
async def join(visit: AtTable) -> SeatNumber:
    """Takes a free seat before the start. Someone already seated gets the same seat again."""
    await visit.command(seating.join, visit.person)
    return SeatNumber(seat=visit.live.table.require_seat(visit.person))


@router.post("/ask")
async def ask_for_seat(visit: AtTable) -> Done:
    """Asks the host of a running game for a bot's seat. The invitation shows the answer."""
    await visit.command(seating.ask_for_seat, visit.person)
    return Done()


@router.post("/leave")
async def leave(visit: AtTable) -> Done:
    """Frees the seat before the start. After it, a bot takes over at once."""
    await visit.command(attendance.leave, visit.person)
    return Done()


@router.post("/resume", response_model=View)
async def resume(visit: AtTable) -> Response:
    """Takes the caller's seat back from the bot that is covering."""
    await visit.command(attendance.resume, visit.person)
    return visit.view()


@router.post("/handover")
async def offer_handover(visit: AtTable, request: Request) -> Handover:
    """A private link that moves the caller's seat to whoever opens it, once, within a day."""
    code = new_token()[:22]
    await visit.command(attendance.offer_handover, visit.person, code)
    return Handover(code=code, url=f"{table_url(request, visit.live.table.id)}#seat={code}")


@router.post("/claim")
async def claim_seat(body: Claim, visit: AtTable, caller: Caller) -> SeatNumber:
    """Takes the seat of a handover link. A caller with no name takes the seat's name too."""
    return SeatNumber(seat=await visit.services.seats.claim(visit.live, caller, body.code))
