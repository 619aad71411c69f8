"""Bounds what one connection can hold, since uvicorn leaves that to a proxy.

Only the callbacks of `asyncio.Protocol` and of httptools' parser are extended.
"""

import asyncio
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any, cast

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle

from begum.infra.limits import Limits
from begum.table import Refusal
from begum.web.errors import refusal_response

_SLICE = 4096  # bytes that are parsed between two looks at the limits
_MOST_UNANSWERED = 16  # pipelined requests, after which no more are read
_SECONDS_TO_HEAR_A_REFUSAL = 2
_SECONDS_BETWEEN_LOOKS_AT_SOCKETS = 10


class Connections:
    """Counts seconds for all of a server's connections. No step of the clock can touch it."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.http: set[HttpProtocol] = set()
        self.sockets: set[asyncio.Transport] = set()
        self._closing: list[asyncio.Transport] = []
        self._seconds = 0

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(1)
            self.count_second()

    def count_second(self) -> None:
        for connection in list(self.http):
            connection.count_second()
        self._seconds += 1
        if self._seconds % _SECONDS_BETWEEN_LOOKS_AT_SOCKETS == 0:
            for transport in self._closing:
                transport.abort()  # a close waits for ever for a reader that does not read
            closed = [transport for transport in self.sockets if transport.is_closing()]
            self.sockets.difference_update(closed)
            self._closing = [transport for transport in closed if transport.get_write_buffer_size()]


@dataclass(slots=True)
class _Unanswered:
    count: int = 0


def noting_answers(app: ASGIApp) -> ASGIApp:
    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await app(scope, receive, send)
        finally:
            if scope["type"] == "http":
                scope["state"]["unanswered"].count -= 1

    return answer


class HttpProtocol(HttpToolsProtocol):
    def __init__(self, all_of: Connections, *, app_state: dict[str, Any], **options: Any) -> None:
        self._all = all_of
        self._limits = all_of.limits
        self._seconds_left = self._limits.request_seconds
        self._header_bytes = 0  # since the last of a body, so that trailers count too
        self._unanswered = _Unanswered()
        self._overtaken: list[RequestResponseCycle] = []  # unanswered, with another behind them
        self._unsent = 0  # bytes, a second ago
        self._is_in_request = False
        self._is_in_body = False
        self._is_done_reading = False
        super().__init__(app_state=app_state | {"unanswered": self._unanswered}, **options)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._wire = cast(asyncio.Transport, transport)
        self._all.http.add(self)
        super().connection_made(self._wire)

    def connection_lost(self, error: Exception | None) -> None:
        self._all.http.discard(self)
        super().connection_lost(error)
        for request in self._overtaken:
            request.disconnected = True  # uvicorn tells only the last, and the first would fail
        # Requests that never began refer back to this object, and a frozen cycle is never freed.
        self._overtaken.clear()
        self.pipeline.clear()
        self.cycle = None  # type: ignore[assignment]

    def data_received(self, data: bytes) -> None:
        at, most = 0, self._limits.header_bytes
        while at < len(data) and not (self._is_done_reading or self._wire.is_closing()):
            part = data[at : at + min(_SLICE, most - self._header_bytes)]
            at += len(part)
            self._header_bytes += len(part)
            super().data_received(part)
            if self._wire.get_protocol() is not self:
                self.connection_lost(ConnectionError("upgraded"))  # with None it would close
                self._all.sockets.add(self._wire)
                return
            if self._header_bytes >= most:
                message = f"The address and headers are too long: the limit is {most} bytes."
                self._refuse(Refusal("headers_too_large", message))
            elif self._unanswered.count > _MOST_UNANSWERED:
                self._is_done_reading = True

    def on_message_begin(self) -> None:
        self._is_in_request = True
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._header_bytes, self._is_in_body = 0, True
        self._unanswered.count += 1
        earlier = (*self._overtaken, self.cycle)
        self._overtaken = [each for each in earlier if each and not each.response_complete]
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._header_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._header_bytes, self._is_in_request, self._is_in_body = 0, False, False
        self._seconds_left = self._limits.request_seconds
        super().on_message_complete()

    def count_second(self) -> None:
        unsent, before = self._wire.get_write_buffer_size(), self._unsent
        self._unsent = unsent
        is_awaited = self._unanswered.count and not (self._is_in_request or unsent)
        if is_awaited or unsent < before:  # it waits for us, or is reading its answer
            self._seconds_left = self._limits.request_seconds
        self._seconds_left -= 1
        if self._seconds_left > 0:
            return
        if self._is_in_request and not (unsent or self._is_done_reading):
            seconds = self._limits.request_seconds
            self._refuse(Refusal("too_slow", f"A request must arrive within {seconds} seconds."))
        else:
            self._wire.abort()

    def _refuse(self, refusal: Refusal) -> None:
        self._is_done_reading, self._seconds_left = True, _SECONDS_TO_HEAR_A_REFUSAL
        # Not if this request has had its answer, or the refusal would pass for an earlier one's.
        if self._unanswered.count == self._is_in_body and not self._wire.is_closing():
            answer = refusal_response(refusal)
            lines = [f"HTTP/1.1 {answer.status_code} {HTTPStatus(answer.status_code).phrase}"]
            lines += [f"{name}: {value}" for name, value in answer.headers.items()]
            self._wire.write("\r\n".join([*lines, "connection: close\r\n\r\n"]).encode())
            self._wire.write(answer.body)
        # Otherwise it stays open a moment: closing with unread input would wipe out the refusal.
        if self._unanswered.count:
            self._wire.close()
