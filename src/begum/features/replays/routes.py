"""Finished hands to replay: a table's own, one that was shared, or uploaded records."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from begum.features.replays.models import Hands, describe
from begum.features.replays.service import BadRecords, Replays
from begum.formats.records import Entry
from begum.formats.text.writing import Language, write_hand
from begum.play.callers import Address, AtTable, Caller, identify_if_known, service
from begum.play.models import Error, Number
from begum.rules import Record
from begum.rules.errors import facts_of
from begum.web.addresses import public_base
from begum.web.schemas import RecordField

router = APIRouter(prefix="/api", tags=["replays"])
TheReplays = Annotated[Replays, service(Replays)]

_RECORDS = "application/x-ndjson"
_FILE = {"requestBody": {"required": True, "content": {_RECORDS: {"schema": {"type": "string"}}}}}


class Share(BaseModel):
    number: Number = Field(description="The finished hand to share")


class ReplayLink(BaseModel):
    id: str
    url: str = Field(description="Opens these hands for anyone, and nothing else")


class HandToWrite(BaseModel):
    record: RecordField
    language: str = Field("en", description="English stands in for one with no typed form")


class HandText(BaseModel):
    text: str


class Facts(BaseModel):
    """What the message names, for a page to put in its own language."""

    seat: int | None = None
    name: str | None = Field(None, description="Of that seat's player, if the record gives one")
    trick: int | None = Field(None, description="Counted from 1")
    card: str | None = None
    missing: str | None = Field(None, description="A card that the deal lacks")
    count: int | None = Field(None, description="Of cards, where there should be `due`")
    due: int | None = None
    field: str | None = Field(None, description="The key whose value is missing or wrong")
    typed: str | None = Field(None, description="What was typed in place of a card")
    line: int | None = Field(None, description="Where the fault is")
    column: int | None = Field(None, description="Where the JSON goes wrong")
    problem: str | None = Field(None, description="Which fault of a typed hand's layout it is")


class Fault(Error):
    facts: Facts
    line: int = Field(description="Where the record starts")
    at: int | None = Field(None, description="The index in `plays`, where a play is at fault")


class BadUpload(Fault):
    faults: list[Fault] = Field(description="The first few, this one among them")


class Listed(BaseModel):
    id: str
    uploaded: bool
    hands: int
    made_at: float


class MyReplays(BaseModel):
    replays: list[Listed]


@router.get("/tables/{table_id}/hands", response_model=Hands)
async def finished_hands(visit: AtTable, replays: TheReplays) -> Response:
    """The table's finished hands, for someone who has a seat at it, or anyone after its round."""
    replay = await replays.of_table(visit.live, visit.person)
    described = await asyncio.to_thread(describe, replay, visit.person)
    return Response(described, media_type="application/json")


@router.post("/tables/{table_id}/share")
async def share_hand(
    body: Share, visit: AtTable, replays: TheReplays, request: Request
) -> ReplayLink:
    """A link to one finished hand. It does not name the table."""
    return _link(request, await replays.share(visit.live, visit.person, body.number))


@router.post(
    "/replays",
    response_model=ReplayLink,
    responses={400: {"model": BadUpload | Error, "description": "Nothing is kept."}},
    openapi_extra=_FILE,
)
async def upload(
    caller: Caller, replays: TheReplays, address: Address, request: Request
) -> ReplayLink | Response:
    """Keeps hand records, sent as the file itself, for replay and review."""
    try:
        return _link(request, await replays.upload(caller.id, address, await request.body()))
    except BadRecords as bad:
        listed = [_fault(entry) for entry in bad.faults]
        return JSONResponse(listed[0] | {"faults": listed}, 400)


@router.post("/records/text")
async def hand_as_text(body: HandToWrite) -> HandText:
    """One record in the form that people type. Nothing is kept, and no session is needed."""
    language = next((each for each in Language if each == body.language), Language.ENGLISH)
    return HandText(text=write_hand(Record.parse(body.record), language))


@router.get("/replays/{replay_id}", response_model=Hands)
async def linked_hands(replay_id: str, replays: TheReplays, request: Request) -> Response:
    """The hands behind a link. No session is needed."""
    person = await identify_if_known(request)
    replay = await replays.of_link(replay_id, person.id if person else None)
    described = await asyncio.to_thread(describe, replay, person.id if person else None)
    return Response(described, media_type="application/json")


@router.delete("/replays/{replay_id}", status_code=204)
async def remove_replay(replay_id: str, caller: Caller, replays: TheReplays) -> None:
    """Removes one of the caller's uploads, or withdraws one of their links."""
    await replays.remove(replay_id, caller.id)


@router.get("/me/replays")
async def my_replays(caller: Caller, replays: TheReplays) -> MyReplays:
    """The caller's newest uploads and shared hands."""
    rows = await replays.links_of(caller.id)
    return MyReplays(
        replays=[
            Listed(
                id=row["id"],
                uploaded=row["records"] is not None,
                hands=(row["records"] or "").count("\n") + 1,
                made_at=row["made_at"],
            )
            for row in rows
        ]
    )


def _link(request: Request, replay_id: str) -> ReplayLink:
    base = (public_base(request) or str(request.base_url)).rstrip("/")
    return ReplayLink(id=replay_id, url=f"{base}/r/{replay_id}")


def _fault(entry: Entry) -> dict[str, object]:
    assert entry.error
    return entry.error.to_json() | {"line": entry.line, "facts": facts_of(entry.error)}
