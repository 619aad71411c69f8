"""Blocking and reporting."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel

from begum.features.moderation.service import Moderation, Reason
from begum.play.callers import Address, AtTable, Caller, service
from begum.play.models import Done, Token

router = APIRouter(prefix="/api", tags=["talk"])
TheModeration = Annotated[Moderation, service(Moderation)]


class Complaint(BaseModel):
    person: Token
    reason: Reason
    note: str = ""


class Blocked(BaseModel):
    id: str
    name: str | None


class Blocks(BaseModel):
    blocked: list[Blocked]


@router.post("/tables/{table_id}/report")
async def report(
    body: Complaint, visit: AtTable, address: Address, moderation: TheModeration
) -> Done:
    """Tells the moderators about a player, quoting what they said at this table."""
    await moderation.report(visit.live, visit.person, address, body.person, body.reason, body.note)
    return Done()


@router.get("/me/blocks")
async def blocked(caller: Caller, moderation: TheModeration) -> Blocks:
    people = await moderation.blocked_by(caller.id)
    return Blocks(blocked=[Blocked(id=person.id, name=person.name) for person in people])


@router.put("/me/blocks/{person}")
async def block(person: Token, caller: Caller, moderation: TheModeration) -> Done:
    """The two are never matched again, and the caller no longer hears the other."""
    await moderation.block(caller.id, person)
    return Done()


@router.delete("/me/blocks/{person}")
async def unblock(person: Token, caller: Caller, moderation: TheModeration) -> Done:
    await moderation.unblock(caller.id, person)
    return Done()
