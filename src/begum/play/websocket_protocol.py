"""Writes a socket's messages straight to its transport.

Sending through ASGI takes a task and a system call for each message, and a move has five. Here
all that a socket is owed in one turn of the loop goes out in one write. Uvicorn still does the
handshake, the reading, the protocol's pings and the closing. Only `asyncio.Protocol`'s callbacks
and `shutdown`, which uvicorn calls on any protocol, are extended.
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
_MOST_UNSENT = 1024 * 1024  # bytes


def _header(length: int) -> bytes:
    if length < 126:
        return bytes((_WHOLE_TEXT, length))
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length)
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length)


class SocketWriter:
    __slots__ = ("is_congested", "is_opening", "on_drain", "transport")

    transport: asyncio.Transport

    def __init__(self) -> None:
        self.is_opening = True  # until the application answers the handshake
        self.is_congested = False  # the reader has not taken what was written
        self.on_drain: Callable[[], object] | None = None

    def write(self, messages: Iterable[bytes]) -> None:
        if not self.transport.is_closing():
            parts = [part for text in messages for part in (_header(len(text)), text)]
            self.transport.write(b"".join(parts))


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """Hands the application its writer, as `socket.state.writer`."""

    def __init__(self, *, app_state: dict[str, Any], **options: Any) -> None:
        self._writer = SocketWriter()
        super().__init__(app_state=app_state | {"writer": self._writer}, **options)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._writer.transport = cast(asyncio.Transport, transport)
        super().connection_made(transport)

    def __del__(self) -> None:
        """websockets' parser is a cycle, which would never be freed once it was frozen."""
        vars(self.conn).clear()

    def data_received(self, data: bytes) -> None:
        """Each ping is answered, even to someone who reads nothing."""
        if (
            self._writer.is_congested
            and self._writer.transport.get_write_buffer_size() > _MOST_UNSENT
        ):
            self._writer.transport.abort()
        else:
            super().data_received(data)

    def shutdown(self) -> None:
        """A socket that is still opening is told to try again, where uvicorn would say 500."""
        transport = self._writer.transport
        if not self._writer.is_opening or transport.is_closing():
            super().shutdown()
            return
        refusal = refusal_response(stopping())
        headers = Headers(refusal.headers.items(), connection="close")
        response = Response(503, "Service Unavailable", headers, bytes(refusal.body))
        transport.write(response.serialize())
        transport.close()

    def pause_writing(self) -> None:
        self._writer.is_congested = True
        super().pause_writing()

    def resume_writing(self) -> None:
        self._writer.is_congested = False
        super().resume_writing()
        if self._writer.on_drain:
            self._writer.on_drain()
