"""Chat. The names of these models and operations are part of the released description."""

from typing import Annotated, Self

from fastapi import APIRouter
from pydantic import BaseModel, Field, model_validator

from begum.features.chat.service import Chat, Phrase
from begum.play.callers import Address, AtTable, service

router = APIRouter(prefix="/api", tags=["talk"])
TheChat = Annotated[Chat, service(Chat)]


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
    moderator: bool = Field(description="The speaker was a moderator of this server")


class Remarks(BaseModel):
    remarks: list[Remark]


@router.get("/tables/{table_id}/remarks", response_model=Remarks, name="said_lately")
async def latest_messages(visit: AtTable, chat: TheChat) -> object:
    """The latest remarks, oldest first. Only the seated people hear them."""
    return {"remarks": await chat.latest(visit.live, visit.person)}


@router.post("/tables/{table_id}/remarks", response_model=Remark, name="say")
async def send_message(body: Saying, visit: AtTable, address: Address, chat: TheChat) -> object:
    """Says something. The seats' sockets get it as a message of type `remark`."""
    return await chat.send(visit.live, visit.person, address, body.phrase, body.text)
