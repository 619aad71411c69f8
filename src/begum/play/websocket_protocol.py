"""Writes a socket's messages straight to its transport.

Sending through ASGI takes a task and a system call for each message, and a move has five. Here
all that a socket is owed in one turn of the loop goes out in one write. Uvicorn still does the
handshake, the reading, the protocol's pings and the closing.
"""

import asyncio
import struct
from collections.abc import Callable, Iterable
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.datastructures import Headers
from websockets.http11 import Response

from begum.infra.readiness import stopping
from begum.web.errors import refusal_response

_WHOLE_TEXT = 0x81  # RFC 6455, section 5.2: the final fragment of a text message


def _header(length: int) -> bytes:
    if length < 126:
        return bytes((_WHOLE_TEXT, length))
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)


class Wire:
    __slots__ = ("is_congested", "on_drain", "transport")

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.is_congested = False  # the reader has not taken what was written
        self.on_drain: Callable[[], object] | None = None

    def write(self, messages: Iterable[bytes]) -> None:
        if not self.transport.is_closing():
            parts = [part for text in messages for part in (_header(len(text)), text)]
            self.transport.write(b"".join(parts))


class WiredProtocol(WebSocketsSansIOProtocol):
    """Hands the application its wire, as `socket.state.wire`."""

    def __init__(self, *, app_state: dict[str, Any], **options: Any) -> None:
        self._wire = Wire()
        self._has_spoken = False  # since the protocol's last ping was due
        super().__init__(app_state=app_state | {"wire": self._wire}, **options)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._wire.transport = cast(asyncio.Transport, transport)
        super().connection_made(transport)

    def send_receive_event_to_app(self) -> None:
        self._has_spoken = True
        super().send_receive_event_to_app()

    def send_keepalive_ping(self) -> None:
        """Only a silent socket is asked whether it is there."""
        if self._has_spoken:
            self._has_spoken = False
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def shutdown(self) -> None:
        """A socket that is still opening is told to try again, where uvicorn would say 500."""
        if self.handshake_complete or self.close_sent:
            super().shutdown()
            return
        refusal = refusal_response(stopping())
        headers = Headers(refusal.headers.items(), connection="close")
        response = Response(503, "Service Unavailable", headers, bytes(refusal.body))
        self.transport.write(response.serialize())
        self.transport.close()

    def pause_writing(self) -> None:
        self._wire.is_congested = True
        super().pause_writing()

    def resume_writing(self) -> None:
        self._wire.is_congested = False
        super().resume_writing()
        if self._wire.on_drain:
            self._wire.on_drain()
