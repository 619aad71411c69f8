"""Seat links."""

from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel

from begum.features.handover.service import Handovers
from begum.play.callers import AtTable, Caller, service
from begum.play.models import SeatNumber, Token
from begum.web.addresses import table_url
from begum.web.qr_codes import qr_svg

router = APIRouter(prefix="/api/tables/{table_id}", tags=["seats"])
TheHandovers = Annotated[Handovers, service(Handovers)]


class Claim(BaseModel):
    code: Token


class Handover(Claim):
    url: str
    # The link as a QR code in SVG. It comes here so that no address, and so no log, holds the code.
    qr: str


@router.post("/handover")
async def offer_handover(visit: AtTable, handovers: TheHandovers, request: Request) -> Handover:
    """A private link that moves the caller's seat to whoever opens it, once, within a day."""
    code = await handovers.offer(visit.live, visit.person)
    url = f"{table_url(request, visit.live.table.id)}#seat={code}"
    return Handover(code=code, url=url, qr=qr_svg(url))


@router.post("/claim")
async def claim_seat(
    body: Claim, visit: AtTable, caller: Caller, handovers: TheHandovers
) -> SeatNumber:
    """Takes the seat of a handover link. A caller with no name takes the seat's name too."""
    return SeatNumber(seat=await handovers.claim(visit.live, caller, body.code))
