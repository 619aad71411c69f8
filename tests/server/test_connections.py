"""With no proxy in front: long headers, slow requests, and readers that do not read."""

import json
import socket
from http.client import HTTPResponse

import pytest

from begum.infra.limits import Limits
from tests.harness.players import PATIENCE, attempts

MOST, SECONDS = Limits.header_bytes, Limits.request_seconds
GET = b"GET /healthz HTTP/1.1\r\nHost: a\r\n"
POST = b"POST /api/sessions HTTP/1.1\r\nHost: a\r\n"
CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n"
UPGRADE = (
    b"Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


class Caller:
    def __init__(self, server):
        self.server, self.connections = server, server._server.connections
        others = set(self.connections.http)
        self.socket = socket.socket()
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(PATIENCE)
        self.socket.connect(("127.0.0.1", server.port))
        until(lambda: self.connections.http - others)
        (protocol,) = self.connections.http - others
        self.transport = protocol.transport
        self.server_end = self.transport.get_extra_info("socket")
        self.server_end.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)

    def send(self, data):
        self.socket.sendall(data)

    def wait(self, seconds):
        async def count():
            for _ in range(seconds):
                self.connections.count_second()

        self.server.run(idle())  # what was sent has then been read
        self.server.run(count())
        self.server.run(idle())

    def answer(self):
        with HTTPResponse(self.socket) as response:
            response.begin()
            body = response.read()
        return response.status, json.loads(body)["error"] if response.status >= 400 else None

    def pile_up(self):
        """Asks for more than it reads. Returns how many requests the server then holds."""
        self.send(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n" * 1000)
        protocol = self.transport.get_protocol()
        until(lambda: protocol.flow.write_paused)
        return len(protocol.pipeline)

    def is_dropped(self):
        return self.server_end.fileno() == -1


async def idle():
    pass


def until(condition):
    assert any(condition() for _ in attempts())


@pytest.fixture
def call(server, caplog):
    async def stop_real_seconds():
        tasks = server.services.background._tasks
        next(task for task in tasks if task.get_coro().__name__ == "watch").cancel()

    server.run(stop_real_seconds())
    callers = []
    yield lambda: callers.append(Caller(server)) or callers[-1]
    for caller in callers:
        caller.socket.close()
    assert [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"] == []


def padded(size):
    return (GET + b"X: ").ljust(size - 4, b"x") + b"\r\n\r\n"


def test_the_limit_of_headers_is_exact_and_for_each_request(call):
    caller = call()
    for _ in range(2):
        caller.send(padded(MOST))
        assert caller.answer() == (200, None)
    caller.send(padded(MOST + 1))
    assert caller.answer() == (431, "headers_too_large")
    caller.wait(2)
    assert caller.is_dropped()


def test_whatever_part_is_too_long_is_refused(call):
    for start, filling in [
        (b"GET /", b"a"),
        (b"", b"\r\n"),
        (GET, b"a: b\r\n"),
        (GET + b"Cookie: ", b"a"),
        (GET + UPGRADE + b"Cookie: ", b"a"),
        (CHUNKED + b"2\r\n{}\r\n0\r\n", b"a: b\r\n"),
        (CHUNKED + b"2;a=", b"b"),
    ]:
        caller = call()
        caller.send(start + filling * (40_000 // len(filling)))
        assert caller.answer() == (431, "headers_too_large"), start


def test_someone_who_sends_it_all_before_reading_hears_the_refusal(call):
    caller = call()
    caller.send(padded(10_000_000))
    assert caller.answer() == (431, "headers_too_large")


def test_a_body_in_tiny_chunks_is_not_taken_for_headers(call):
    caller = call()
    caller.send(CHUNKED + b"1\r\n \r\n" * 10_000 + b"0\r\n\r\n")
    assert caller.answer()[0] < 300


@pytest.mark.parametrize("is_kept_alive", [False, True])
def test_a_dripped_request_is_refused_in_time(call, is_kept_alive):
    for start in (b"GET /", GET + b"a", POST + b"Content-Length: 99\r\n\r\n", CHUNKED + b"99\r\n"):
        caller = call()
        if is_kept_alive:
            caller.wait(SECONDS - 1)
            caller.send(GET + b"\r\n")
            assert caller.answer() == (200, None)
        caller.send(start)
        for _ in range(SECONDS):
            assert not caller.transport.is_closing()
            caller.send(b"a")
            caller.wait(1)
        assert caller.answer() == (408, "too_slow"), start
        caller.wait(2)
        assert caller.is_dropped()


def test_a_silent_connection_is_closed_whatever_went_before(call):
    early = GET + b"Content-Length: 2\r\n\r\n"  # answered without its body
    for request, rest in [(b"", b""), (GET + b"\r\n", b"\r\n"), (early, b"{}"), (early, b"{")]:
        caller = call()
        caller.send(request)
        if request:
            assert caller.answer() == (200, None)
        caller.send(rest)
        caller.wait(SECONDS - 1)
        assert not caller.is_dropped()
        caller.wait(3)
        assert caller.socket.recv(1) == b""


def test_a_slow_reader_is_kept_until_it_stops_reading(call):
    caller = call()
    caller.send(b"GET /openapi.json HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
    until(caller.transport.get_write_buffer_size)
    for _ in range(3):
        caller.wait(SECONDS - 5)
        unsent = caller.transport.get_write_buffer_size()
        while caller.transport.get_write_buffer_size() == unsent:
            assert caller.socket.recv(1024)
    assert not caller.is_dropped()
    caller.wait(SECONDS)
    assert caller.is_dropped()


def test_requests_do_not_pile_up_behind_answers_that_are_not_read(call):
    caller = call()
    assert 0 < caller.pile_up() < 200
    caller.wait(SECONDS)
    assert caller.is_dropped()


def test_a_body_that_is_left_unread_behind_many_requests_is_not_awaited_for_ever(call):
    caller = call()
    caller.send((GET + b"\r\n") * 20 + POST + b"Content-Length: 9000\r\n\r\n" + b" " * 9000)
    heard = b""
    while heard.count(b"200 OK") < 20:
        heard += caller.socket.recv(4096)
    caller.wait(SECONDS)
    assert caller.is_dropped()


@pytest.mark.parametrize("pings", [1000, 40_000])
def test_a_socket_that_pings_and_never_reads_is_dropped(server, call, pings):
    (player,) = server.table(1, start=False)
    caller = call()
    line = f"GET {player.at('live')} HTTP/1.1\r\nAuthorization: Bearer {player.token}\r\n"
    caller.send(line.encode() + UPGRADE + b"\r\n")
    assert caller.socket.recv(12) == b"HTTP/1.1 101"
    caller.wait(2 * SECONDS)
    ping, close = b"\x89\xfd\0\0\0\0" + b"a" * 125, b"\x88\x80\0\0\0\0"
    if pings > 1000:
        with pytest.raises(ConnectionError):
            for _ in range(10):
                caller.send(ping * pings)
    else:
        caller.send(ping * pings + close)
        until(caller.transport.is_closing)
        caller.wait(20)
    until(caller.is_dropped)
