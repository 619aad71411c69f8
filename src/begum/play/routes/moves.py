"""Playing over plain HTTP. The socket in `live` does the same without polling."""

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from begum.play.callers import AtTable
from begum.play.models import CardList, MoveBody, Token
from begum.play.view_model import View
from begum.rules import parse_cards
from begum.table import dealing, moves

router = APIRouter(prefix="/api/tables/{table_id}", tags=["play"])

_RECORDS = "application/x-ndjson"


class Entropy(BaseModel):
    commitment: Token = Field(description="From the view's `next_deal`")
    value: str = Field(pattern="^[0-9a-f]{32}$", description="Chosen after seeing the commitment")


class TakeBack(BaseModel):
    choice: CardList = Field(None, description="The view's `last_choice`, to go back to it")


@router.get("", response_model=View)
async def look(visit: AtTable) -> Response:
    """The caller's view."""
    return visit.view()


@router.post("/moves", response_model=View)
async def move(body: MoveBody, visit: AtTable) -> Response:
    """Passes or plays, and answers once the move is stored. The same move may be sent again."""
    await visit.services.tables.change(visit.live, moves.make_move, visit.person, body.to_move())
    return visit.view()


@router.post("/take-back", response_model=View)
async def take_back(visit: AtTable, body: TakeBack | None = None) -> Response:
    """Undoes the caller's last move of this hand, or last choice, in a game against bots alone."""
    choice = None if body is None or body.choice is None else parse_cards(body.choice)
    await visit.command(moves.take_back, visit.person, choice)
    return visit.view()


@router.post("/entropy", response_model=View)
async def give_entropy(body: Entropy, visit: AtTable) -> Response:
    """Mixes the caller's random value into the next deal. A late or second value is ignored,
    and so is any at a table whose deals others play too."""
    await visit.command(dealing.give_value, visit.person, body.commitment, body.value)
    return visit.view()


@router.get("/record", response_class=Response, responses={200: {"content": {_RECORDS: {}}}})
async def record(visit: AtTable) -> Response:
    """The finished hands, one record a line."""
    table = visit.live.table
    lines = await visit.services.tables.records(visit.live, visit.person)
    download = {"content-disposition": f'attachment; filename="begum-{table.id}.jsonl"'}
    return Response("".join(f"{line}\n" for line in lines), headers=download, media_type=_RECORDS)
