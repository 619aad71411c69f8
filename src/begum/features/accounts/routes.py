"""Accounts: optional, and added to the guest who signs up."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field, StrictBool

from begum.features.accounts.export import personal_data
from begum.features.accounts.guest_routes import Session
from begum.features.accounts.service import Entry
from begum.play.callers import COOKIE, Address, Caller, TheServices, remember, token_of
from begum.play.routes.seats import Done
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
    body: Credentials, caller: Caller, services: TheServices, address: Address
) -> RecoveryCode:
    """Makes the calling guest an account. Their id, token and games stay as they are."""
    code = await services.accounts.sign_up(caller, body.name, body.password, address)
    return RecoveryCode(recovery_code=code)


@router.post("/account/sign-in")
async def sign_in(
    body: Credentials, services: TheServices, address: Address, request: Request, response: Response
) -> Session:
    """A session for one more device."""
    entry = await services.accounts.sign_in(body.name, body.password, address)
    remember(request, response, entry.token)
    return Session(token=entry.token, id=entry.person)


@router.post("/account/recover")
async def recover(
    body: Recovery, services: TheServices, address: Address, request: Request, response: Response
) -> Renewal:
    """Sets a new password with the recovery code, and ends every other session."""
    entry = await services.accounts.recover(
        body.name, body.recovery_code, body.new_password, address
    )
    return _renewed(entry, request, response)


@router.post("/account/password")
async def change_password(
    body: PasswordChange,
    caller: Caller,
    services: TheServices,
    address: Address,
    request: Request,
    response: Response,
) -> Renewal:
    """Sets a new password and recovery code. Only the token in the answer works afterwards."""
    accounts = services.accounts
    entry = await accounts.change_password(caller.id, body.password, body.new_password, address)
    return _renewed(entry, request, response)


def _renewed(entry: Entry, request: Request, response: Response) -> Renewal:
    assert entry.recovery_code
    remember(request, response, entry.token)
    return Renewal(token=entry.token, id=entry.person, recovery_code=entry.recovery_code)


@router.post("/account/sign-out")
async def sign_out(
    body: SignOut, caller: Caller, services: TheServices, request: Request, response: Response
) -> Done:
    """Ends this session, or all of them, and closes their sockets."""
    if not caller.has_account:
        raise Refusal("not_allowed", "A guest could not sign in again. Make an account first.")
    await services.accounts.sign_out(caller.id, None if body.everywhere else token_of(request))
    response.delete_cookie(COOKIE)
    return Done()


@router.get(
    "/me/data", response_class=Response, responses={200: {"content": {"application/json": {}}}}
)
async def download(caller: Caller, services: TheServices) -> Response:
    """Everything kept about the caller, with the records of all their finished games."""
    await services.limiter.spend_everywhere("downloads_per_person", caller.id)
    await services.scorekeeper.caught_up()
    headers = {"content-disposition": 'attachment; filename="begum-my-data.json"'}
    return StreamingResponse(
        personal_data(services.database, caller), headers=headers, media_type="application/json"
    )


@router.post("/me/delete")
async def delete(
    body: Deletion, caller: Caller, services: TheServices, address: Address, response: Response
) -> Done:
    """Deletes the caller for good, guest or account. Bots take over their seats."""
    await services.accounts.delete(caller.id, body.password, address)
    response.delete_cookie(COOKIE)
    return Done()
