"""Lean HTTP and WebSocket clients, so that one process can be ten thousand players."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from ssl import SSLContext
from typing import Any, NamedTuple, cast

import orjson
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

HOST = "127.0.0.1"


class Address(NamedTuple):
    """Where players connect, on loopback."""

    port: int
    tls: SSLContext | None = None


class LoadError(Exception):
    """The server refused something, or dropped a player."""


@dataclass
class HttpClient:
    """One HTTP connection that is kept open."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def call(self, method: str, path: str, body: object = None, token: str = "") -> Any:
        content = b"" if body is None else orjson.dumps(body)
        head = [f"{method} {path} HTTP/1.1", f"Host: {HOST}", f"Content-Length: {len(content)}"]
        head += ["Content-Type: application/json", f"Authorization: Bearer {token}"]
        self.writer.write("\r\n".join([*head, "", ""]).encode() + content)
        answer = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        length = int(answer.partition(b"content-length:")[2].split()[0])
        content = await self.reader.readexactly(length)
        if answer.split()[1] != b"200":
            raise LoadError(f"{method} {path}: {content.decode()}")
        return orjson.loads(content)


@asynccontextmanager
async def connect_http(address: Address) -> AsyncIterator[HttpClient]:
    reader, writer = await asyncio.open_connection(HOST, address.port, ssl=address.tls)
    with closing(writer):
        yield HttpClient(reader, writer)


class SocketClient(asyncio.Protocol):
    """A WebSocket with no task of its own: messages go straight to `on_message`."""

    def __init__(self, on_message: Callable[[bytes], None], fail: Callable[[str], None]) -> None:
        self.bytes_received = 0
        self._on_message = on_message
        self._fail = fail
        self._is_closed = False

    async def open(self, address: Address, path: str, token: str = "") -> None:
        self._protocol = ClientProtocol(parse_uri(f"ws://{HOST}:{address.port}{path}"))
        request = self._protocol.connect()
        request.headers["Authorization"] = f"Bearer {token}"
        self._protocol.send_request(request)
        loop = asyncio.get_running_loop()
        await loop.create_connection(lambda: self, HOST, address.port, ssl=address.tls)

    def send(self, message: bytes) -> None:
        self._protocol.send_text(message)
        self._flush()

    def close(self) -> None:
        self._is_closed = True
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast("asyncio.Transport", transport)
        self._flush()

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        self._protocol.receive_data(data)
        if self._protocol.handshake_exc:
            self._fail(str(self._protocol.handshake_exc))
        for event in self._protocol.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self._on_message(bytes(event.data))
        self._flush()  # answers to pings

    def connection_lost(self, exc: Exception | None) -> None:
        if not self._is_closed:
            self._fail("the server closed a socket")

    def _flush(self) -> None:
        for data in self._protocol.data_to_send():
            if data:
                self._transport.write(data)
