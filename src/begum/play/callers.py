"""What a route is handed: the services, who is asking, and the table that they name."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, Any, ParamSpec

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from begum.infra.budgets import Keys, keys_of
from begum.people.queries import Person
from begum.people.service import no_session
from begum.play.live_table import LiveTable
from begum.play.services import Services
from begum.play.tables import Command
from begum.table import Refusal
from begum.table.codes import read_table_id
from begum.web.addresses import client_address
from begum.web.middleware import SAFE_METHODS, wrong_origin

COOKIE = "begum_session"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow

_Args = ParamSpec("_Args")
_BEARER = HTTPBearer(auto_error=False, description="A token from POST /api/sessions")


def token_of(request: HTTPConnection) -> str:
    """A program's bearer token or a browser's cookie. Foreign origins have been refused."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return token.strip()
    if COOKIE not in request.cookies:
        raise no_session()
    if request.scope.get("method") not in SAFE_METHODS and "origin" not in request.headers:
        raise wrong_origin()
    return request.cookies[COOKIE]


def budget_keys(request: HTTPConnection) -> Keys:
    token = None
    with suppress(Refusal):
        token = token_of(request)
    return keys_of(token, client_address(request.scope))


def remember(request: Request, response: Response, token: str) -> None:
    # A Secure cookie would not be sent back over plain HTTP on a home network.
    secure = request.url.is_secure or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(COOKIE, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="lax")


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.app.state.services
    return services


async def identify(request: HTTPConnection) -> Person:
    services = services_of(request)
    person = await services.people.identify(token_of(request))
    services.limiter.spend("requests_per_person", person.id)
    return person


async def identify_if_known(request: HTTPConnection) -> Person | None:
    try:
        return await identify(request)
    except Refusal as refusal:
        if refusal.code != "no_session":
            raise
    return None


@dataclass(frozen=True, slots=True)
class Visit:
    """Someone's request at a table, where they may or may not have a seat."""

    services: Services
    live: LiveTable
    person: str

    async def command(
        self, command: Command[_Args], *args: _Args.args, **kwargs: _Args.kwargs
    ) -> None:
        await self.services.seats.command(self.live, self.person, command, *args, **kwargs)

    def view(self) -> Response:
        view = self.live.view(self.person, self.services.clock())
        return Response(view, media_type="application/json")


async def find_table(request: HTTPConnection, table_id: str) -> Visit:
    """Without counting as being there."""
    services, person = services_of(request), await identify(request)
    return Visit(services, await services.tables.open(read_table_id(table_id)), person.id)


async def visit_table(request: HTTPConnection, table_id: str) -> Visit:
    visit = await find_table(request, table_id)
    await visit.services.seal.open_if_due(visit.live)
    await visit.services.seats.arrive(visit.live, visit.person)
    if request.scope.get("method", "GET") == "GET":
        visit.services.turn_scheduler.look(visit.live)
    return visit


async def _services(request: Request) -> Services:
    return services_of(request)


def service(kind: type) -> Any:
    """Hands a route its feature's service: `Annotated[Chat, service(Chat)]`."""

    async def find(request: Request) -> object:
        return services_of(request).get(kind)

    return Depends(find)


async def _address(request: Request) -> str:
    return client_address(request.scope)


async def _caller(request: Request, _: Annotated[object, Depends(_BEARER)]) -> Person:
    return await identify(request)


async def _visit(request: Request, table_id: str, _: Annotated[object, Depends(_BEARER)]) -> Visit:
    return await visit_table(request, table_id)


async def _find(request: Request, table_id: str, _: Annotated[object, Depends(_BEARER)]) -> Visit:
    return await find_table(request, table_id)


TheServices = Annotated[Services, Depends(_services)]
Address = Annotated[str, Depends(_address)]
Caller = Annotated[Person, Depends(_caller)]
AtTable = Annotated[Visit, Depends(_visit)]
NotAtTable = Annotated[Visit, Depends(_find)]
