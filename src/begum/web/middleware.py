"""What every API request passes first: its origin, its rate, and its body's size and nesting."""

from collections.abc import Mapping

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from begum.formats.json_text import nests_deeper
from begum.infra.limits import Limiter
from begum.table import Refusal
from begum.web.addresses import client_address, is_foreign
from begum.web.errors import refusal_response
from begum.web.security import SECURITY_HEADERS

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")

_HEADERS = SECURITY_HEADERS | {"cache-control": "no-store"}


class ApiMiddleware:
    def __init__(self, app: ASGIApp, limiter: Limiter, uploads: Mapping[str, int]) -> None:
        """`uploads` are the routes that take a file as it is, with the most bytes for each."""
        self._app = app
        self._limiter = limiter
        self._uploads = uploads

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].startswith("/api/"):
            await self._app(scope, receive, send)
            return

        async def send_privately(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        try:
            self._limiter.spend("requests_per_address", client_address(scope))
            if scope["method"] not in SAFE_METHODS:
                receive = _replaying(await self._admit(Request(scope, receive)), receive)
        except Refusal as refusal:
            await refusal_response(refusal)(scope, receive, send_privately)
        except ClientDisconnect:
            return
        else:
            await self._app(scope, receive, send_privately)

    async def _admit(self, request: Request) -> bytes:
        if is_foreign(request):
            raise wrong_origin()
        limits, path = self._limiter.limits, request.scope["path"]
        body = await _read(request, self._uploads.get(path, limits.body_bytes))
        if path in self._uploads:
            return body
        check_nesting(body.decode(errors="ignore").replace("\0", ""), limits.nesting)
        # `curl -d` labels its JSON as a form. The check of origin is what keeps real forms out.
        MutableHeaders(scope=request.scope)["content-type"] = "application/json"
        return body if body.strip() else b"{}"


async def _read(request: Request, most: int) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large(most)
    return bytes(body)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def check_nesting(text: str, most: int) -> None:
    if nests_deeper(text, most):
        raise Refusal("bad_request", f"This is nested more than {most} levels deep.")


def too_large(most: int) -> Refusal:
    return Refusal("too_large", f"This is too large: the limit is {most} bytes.")


def wrong_origin() -> Refusal:
    message = "With a cookie, a request must come from this site's pages. Programs send a token."
    return Refusal("wrong_origin", message)
