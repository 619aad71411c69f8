"""Talking at a table, blocking and reporting."""

from typing import Self

from fastapi import APIRouter
from pydantic import BaseModel, Field, model_validator

from begum.features.chat.service import Phrase, Reason
from begum.people import blocks
from begum.play.callers import AtTable, Caller, TheServices
from begum.play.models import Token
from begum.play.routes.seats import Done

router = APIRouter(prefix="/api", tags=["talk"])


class Saying(BaseModel):
    phrase: Phrase | None = None
    text: str | None = Field(None, description="Only at a private table")

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if (self.phrase is None) == (self.text is None):
            raise ValueError('A remark has either "phrase" or "text"')
        return self


class Remark(BaseModel):
    number: int
    person: str
    seat: int | None = Field(description="Null if the speaker has no seat any more")
    phrase: str | None
    text: str | None
    at: int


class Remarks(BaseModel):
    remarks: list[Remark]


class Complaint(BaseModel):
    person: Token
    reason: Reason
    note: str = ""


class Blocked(BaseModel):
    id: str
    name: str | None


class Blocks(BaseModel):
    blocked: list[Blocked]


@router.get("/tables/{table_id}/remarks", response_model=Remarks)
async def said_lately(visit: AtTable) -> object:
    """The latest remarks, oldest first. Only the seated people hear them."""
    return {"remarks": await visit.services.talk.said_lately(visit.live, visit.person)}


@router.post("/tables/{table_id}/remarks", response_model=Remark)
async def say(body: Saying, visit: AtTable) -> object:
    """Says something. The seats' sockets get it as a message of type `remark`."""
    return await visit.services.talk.say(visit.live, visit.person, body.phrase, body.text)


@router.post("/tables/{table_id}/report")
async def report(body: Complaint, visit: AtTable) -> Done:
    """Tells the host of the server about a player, quoting what they said at this table."""
    await visit.services.talk.report(visit.live, visit.person, body.person, body.reason, body.note)
    return Done()


@router.get("/me/blocks")
async def blocked(caller: Caller, services: TheServices) -> Blocks:
    people = await services.database.read(blocks.blocked_by, caller.id)
    return Blocks(blocked=[Blocked(id=person.id, name=person.name) for person in people])


@router.put("/me/blocks/{person}")
async def block(person: Token, caller: Caller, services: TheServices) -> Done:
    """The two are never matched again, and the caller no longer hears the other."""
    services.limiter.spend("arrangements_per_person", caller.id)
    await services.talk.block(caller.id, person)
    return Done()


@router.delete("/me/blocks/{person}")
async def unblock(person: Token, caller: Caller, services: TheServices) -> Done:
    services.limiter.spend("arrangements_per_person", caller.id)
    await services.database.write(blocks.remove, caller.id, person)
    return Done()
