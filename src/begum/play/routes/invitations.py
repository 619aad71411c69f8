"""What someone who has only a table's link may learn."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from begum.play.callers import identify_if_known, services_of
from begum.play.models import SettingsBody, Token
from begum.play.view_model import BelongsTo, SeatOutline
from begum.table import Phase
from begum.table.codes import read_table_id
from begum.table.kinds import Kind
from begum.table.view import invitation_view
from begum.web.addresses import public_base, table_url
from begum.web.qr_codes import QR_CODE, qr_code
from begum.web.schemas import RulesField

router = APIRouter(prefix="/api/tables/{table_id}", tags=["tables"])


class Invitation(BaseModel):
    id: str
    url: str | None = Field(description="Null when friends have no address for this server")
    kind: Kind
    belongs_to: BelongsTo | None
    phase: Phase
    rules: RulesField
    settings: SettingsBody
    host: int | None
    seats: list[SeatOutline]
    free: int = Field(description="How many people can still join")
    may_ask: bool = Field(description="A latecomer may ask for a bot's seat")
    may_watch: bool
    seat: int | None = Field(description="The caller's seat")
    asked: bool
    admitted: bool = Field(description="The caller sits down at the next deal")
    removed: bool = Field(description="The host removed the caller")
    moved: bool = Field(description="The caller's seat has moved to another device")
    may_take_seat_back: bool = Field(description="From that device, with `resume`")
    next_table: str | None = Field(description="The rematch, for those who have a place in it")


@router.get("/invitation", response_model=Invitation)
async def describe(request: Request, table_id: str) -> dict[str, Any]:
    """Enough to decide whether to join. Needs no session."""
    services, person = services_of(request), await identify_if_known(request)
    live = await services.tables.open(read_table_id(table_id))
    await services.seal.open_if_due(live)
    if person:
        await services.seats.arrive(live, person.id)
        if live.table.promised_seat(person.id) is not None:
            services.turn_scheduler.look(live)  # or a game at rest would never reach their deal
    url = public_base(request) and table_url(request, live.table.id)
    caller = person.id if person else None
    return invitation_view(live.table, caller, live.profiles, live.is_open) | {"url": url}


@router.get("/qr.svg", response_class=Response, responses=QR_CODE, name="qr_code")
async def table_qr_code(request: Request, table_id: str, code: Token | None = None) -> Response:
    """The table's link as a QR code; with `code`, the link that moves a seat."""
    live = await services_of(request).tables.open(read_table_id(table_id))
    return qr_code(table_url(request, live.table.id) + (f"#seat={code}" if code else ""))
