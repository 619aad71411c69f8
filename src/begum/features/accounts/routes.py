"""Accounts: optional, and added to the guest who signs up."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, StrictBool

from begum.features.accounts.guest_routes import Session, TheAccounts
from begum.features.accounts.service import Entry
from begum.infra.work import stream_for_same_caller
from begum.people.queries import Person
from begum.play.callers import COOKIE, Address, Caller, identify, remember, token_of
from begum.play.models import Done
from begum.table import Refusal

router = APIRouter(prefix="/api", tags=["accounts"])

Secret = Annotated[str, Field(max_length=1024)]


class Credentials(BaseModel):
    name: str
    password: Secret


class Recovery(BaseModel):
    name: str
    recovery_code: Secret
    new_password: Secret


class PasswordChange(BaseModel):
    password: Secret
    new_password: Secret


class SignOut(BaseModel):
    everywhere: StrictBool = False


class Deletion(BaseModel):
    password: Secret = Field("", description="A guest has none")


class RecoveryCode(BaseModel):
    recovery_code: str = Field(description="Shown only this once. It works once.")


class Renewal(Session, RecoveryCode):
    pass


@router.post("/account")
async def sign_up(
    body: Credentials, caller: Caller, accounts: TheAccounts, address: Address
) -> RecoveryCode:
    """Makes the calling guest an account. Their id, token and games stay as they are."""
    code = await accounts.sign_up(caller, body.name, body.password, address)
    return RecoveryCode(recovery_code=code)


@router.post("/account/sign-in")
async def sign_in(
    body: Credentials, accounts: TheAccounts, address: Address, request: Request, response: Response
) -> Session:
    """A session for one more device."""
    entry = await accounts.sign_in(body.name, body.password, address)
    await accounts.note_replaced(await _until_now(request), entry)
    remember(request, response, entry.token)
    return Session(token=entry.token, id=entry.person)


@router.post("/account/recover")
async def recover(
    body: Recovery, accounts: TheAccounts, address: Address, request: Request, response: Response
) -> Renewal:
    """Sets a new password with the recovery code, and ends every other session."""
    before = await _until_now(request)
    entry = await accounts.recover(body.name, body.recovery_code, body.new_password, address)
    await accounts.note_replaced(before, entry)
    return _renewed(entry, request, response)


@router.post("/account/password")
async def change_password(
    body: PasswordChange,
    caller: Caller,
    accounts: TheAccounts,
    address: Address,
    request: Request,
    response: Response,
) -> Renewal:
    """Sets a new password and recovery code. Only the token in the answer works afterwards."""
    entry = await accounts.change_password(caller.id, body.password, body.new_password, address)
    return _renewed(entry, request, response)


async def _until_now(request: Request) -> Person | None:
    """Signing in needs no session, so a bad one is no cause to refuse it."""
    with suppress(Refusal):
        return await identify(request)
    return None


def _renewed(entry: Entry, request: Request, response: Response) -> Renewal:
    assert entry.recovery_code
    remember(request, response, entry.token)
    return Renewal(token=entry.token, id=entry.person, recovery_code=entry.recovery_code)


@router.post("/account/sign-out")
async def sign_out(
    body: SignOut, caller: Caller, accounts: TheAccounts, request: Request, response: Response
) -> Done:
    """Ends this session, or all of them, and closes their sockets."""
    await accounts.sign_out(caller.id, None if body.everywhere else token_of(request))
    response.delete_cookie(COOKIE)
    return Done()


@router.get(
    "/me/data", response_class=Response, responses={200: {"content": {"application/json": {}}}}
)
async def download(caller: Caller, accounts: TheAccounts) -> Response:
    """Everything kept about the caller, with the records of all their finished games."""
    data = stream_for_same_caller(await accounts.download(caller.id))
    headers = {"content-disposition": 'attachment; filename="begum-my-data.json"'}
    return StreamingResponse(data, headers=headers, media_type="application/json")


@router.post("/me/delete")
async def delete(
    body: Deletion, caller: Caller, accounts: TheAccounts, address: Address, response: Response
) -> Done:
    """Deletes the caller for good, guest or account. Bots take over their seats."""
    await accounts.delete(caller.id, body.password, address)
    response.delete_cookie(COOKIE)
    return Done()
