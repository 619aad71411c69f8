"""Puts every request and page through its caller's budget of work."""

import re
from contextlib import ExitStack

from starlette.requests import HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from begum.infra.budgets import Budgets
from begum.infra.clock import Clock
from begum.infra.work import measured
from begum.play.callers import budget_keys
from begum.table import Refusal
from begum.web.errors import refusal_response
from begum.web.rendering import render

# These cost hardly more than a refusal, which a proxy would take for a server that is down, and
# which would leave a page without its styles.
_FREE = re.compile("/healthz|/readyz|/static/[^/]+/.+")
_BUSY_PAGES = 20  # in a second: nobody is charged for them, and a page costs more than an error


class BudgetMiddleware:
    def __init__(self, app: ASGIApp, budgets: Budgets, clock: Clock) -> None:
        self._app = app
        self._budgets = budgets
        self._clock = clock
        self._second = self._pages = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or _FREE.fullmatch(scope["path"]):
            await self._app(scope, receive, send)
            return
        keys = budget_keys(HTTPConnection(scope))
        with ExitStack() as places:
            try:
                await self._budgets.take_turn(keys, places)
            except Refusal as refusal:
                await self._refused(Request(scope), refusal)(scope, receive, send)
                return

            async def send_and_leave(message: Message) -> None:
                places.close()  # a slow reader holds no place
                await send(message)

            await measured(self._budgets.meter(keys), self._answer(scope, receive, send_and_leave))

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)

    def _refused(self, request: Request, refusal: Refusal) -> ASGIApp:
        if (second := int(self._clock())) != self._second:
            self._second, self._pages = second, 0
        if "text/html" in request.headers.get("accept", "") and self._pages < _BUSY_PAGES:
            self._pages += 1
            return render(request, "busy.html", 429)
        return refusal_response(refusal)
