"""Finished hands to replay: a table's own, one that was shared, or uploaded records."""

import asyncio
import re

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

from begum.features.replays import queries as replays
from begum.features.replays.models import Hands, describe
from begum.features.replays.queries import Replay
from begum.features.replays.uploads import LARGEST_UPLOAD, read_upload
from begum.formats.records import Entry
from begum.play.callers import Address, AtTable, Caller, TheServices, Visit, identify_if_known
from begum.play.models import Error, Number
from begum.play.services import Services
from begum.table import Refusal
from begum.web.addresses import public_base
from begum.web.middleware import UPLOADS

router = APIRouter(prefix="/api", tags=["replays"])
UPLOADS["/api/replays"] = LARGEST_UPLOAD

_ID_BYTES = 12
_ID = re.compile(f"[0-9a-f]{{{2 * _ID_BYTES}}}")
_LINKS_LISTED = 100
_RECORDS = "application/x-ndjson"
_FILE = {"requestBody": {"required": True, "content": {_RECORDS: {"schema": {"type": "string"}}}}}


class Share(BaseModel):
    number: Number = Field(description="The finished hand to share")


class ReplayLink(BaseModel):
    id: str
    url: str = Field(description="Opens these hands for anyone, and nothing else")


class Fault(Error):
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


async def replay_of_table(visit: Visit, number: int | None = None) -> Replay:
    visit.live.table.require_seat(visit.person)
    return await visit.services.database.read(replays.of_table, visit.live.table.id, number)


async def replay_of_link(services: Services, replay_id: str) -> Replay:
    found = await services.database.read(replays.of_link, _read_id(replay_id))
    if found is None:
        raise _no_replay()
    return found


def no_hand() -> Refusal:
    return Refusal("no_hand", "There is no such finished hand.")


@router.get("/tables/{table_id}/hands")
async def finished_hands(visit: AtTable) -> Hands:
    """The table's finished hands, for someone who has a seat at it."""
    return await asyncio.to_thread(describe, await replay_of_table(visit), visit.person)


@router.post("/tables/{table_id}/share")
async def share_hand(body: Share, visit: AtTable, request: Request) -> ReplayLink:
    """A link to one finished hand. It does not name the table."""
    services = visit.services
    if not (await replay_of_table(visit, body.number)).hands:
        raise no_hand()
    services.limiter.spend("arrangements_per_person", visit.person)
    replay_id = await services.database.write(
        replays.add_link,
        _new_id(services),
        visit.person,
        services.clock(),
        table_id=visit.live.table.id,
        number=body.number,
    )
    return _link(request, replay_id)


@router.post(
    "/replays",
    response_model=ReplayLink,
    responses={400: {"model": BadUpload | Error, "description": "Nothing is kept."}},
    openapi_extra=_FILE,
)
async def upload(
    caller: Caller, services: TheServices, address: Address, request: Request
) -> ReplayLink | Response:
    """Keeps hand records, sent as the file itself, for replay and review."""
    await services.limiter.spend_everywhere("uploads_per_person", caller.id)
    await services.limiter.spend_everywhere("uploads_per_address", address)
    lines, faults = await asyncio.to_thread(read_upload, await request.body())
    if faults:
        listed = [_fault(entry) for entry in faults]
        first = listed[0] | {"message": f"Line {listed[0]['line']}: {listed[0]['message']}"}
        return JSONResponse(first | {"faults": listed}, 400)
    replay_id = await services.database.write(
        replays.add_link, _new_id(services), caller.id, services.clock(), records="\n".join(lines)
    )
    return _link(request, replay_id)


@router.get("/replays/{replay_id}")
async def linked_hands(replay_id: str, services: TheServices, request: Request) -> Hands:
    """The hands behind a link. No session is needed."""
    person = await identify_if_known(request)
    replay = await replay_of_link(services, replay_id)
    return await asyncio.to_thread(describe, replay, person.id if person else None)


@router.delete("/replays/{replay_id}", status_code=204)
async def remove_replay(replay_id: str, caller: Caller, services: TheServices) -> None:
    """Removes one of the caller's uploads, or withdraws one of their links."""
    if not await services.database.write(replays.remove_link, _read_id(replay_id), caller.id):
        raise _no_replay()


@router.get("/me/replays")
async def my_replays(caller: Caller, services: TheServices) -> MyReplays:
    """The caller's newest uploads and shared hands."""
    rows = await services.database.read(replays.links_of, caller.id, _LINKS_LISTED)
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


def _new_id(services: Services) -> str:
    return services.chance.randbytes(_ID_BYTES).hex()


def _read_id(typed: str) -> str:
    if not _ID.fullmatch(replay_id := typed.strip().lower()):
        raise _no_replay()
    return replay_id


def _no_replay() -> Refusal:
    return Refusal("no_replay", "There is no replay at this link. It may have been removed.")


def _link(request: Request, replay_id: str) -> ReplayLink:
    base = (public_base(request) or str(request.base_url)).rstrip("/")
    return ReplayLink(id=replay_id, url=f"{base}/r/{replay_id}")


def _fault(entry: Entry) -> dict[str, object]:
    assert entry.error
    return entry.error.to_json() | {"line": entry.line}
