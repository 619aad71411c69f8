"""A busy server freezes its objects, so a cycle that a connection or a table leaves is a leak."""

import gc
import socket
from contextlib import ExitStack, suppress
from http.client import HTTPResponse
from types import FrameType

import pytest
from websockets import ConnectionClosed

from tests.harness.players import play_until
from tests.server.test_connections import CHUNKED, GET, POST, UPGRADE, Caller, until

OURS = ("begum.", "uvicorn.", "starlette.", "fastapi.", "websockets.server", "httptools.")


def origin(thing):
    if type(thing) is FrameType:
        return f"{thing.f_globals.get('__name__')}:{thing.f_code.co_name}"
    return f"{type(thing).__module__}:{type(thing).__name__}"


def freeze():
    gc.collect()
    gc.freeze()


@pytest.fixture
def cycles(server):
    """Once everyone has gone, what of the server's only a thaw could free."""

    def find():
        uvicorn = server._server.server_state
        until(lambda: not (uvicorn.connections or uvicorn.tasks))
        server.advance(200)
        server.advance(200)
        for _ in range(20):
            server._loop.call_soon_threadsafe(server._server.connections.count_second)
        server.advance(0)
        gc.collect()
        gc.unfreeze()
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        return " ".join({name for name in map(origin, gc.garbage) if name.startswith(OURS)})

    server.guest().close()  # the first request builds the app's middleware
    gc.unfreeze()
    earlier = gc.get_objects()  # kept alive, since what other tests left must not count
    gc.freeze()
    yield find
    gc.set_debug(0)
    gc.garbage.clear()
    earlier.clear()
    freeze()


def test_a_game_leaves_none(server, cycles):
    players = server.table(2, {"hands": 1, "tie": "share"}, timer=30)
    with players[0].connect("?heartbeat=1&brief=1") as live:
        freeze()
        assert live.ask("[")["type"] == "refused"
        assert live.ask({"type": "move", "id": "1"})["type"] == "refused"
    play_until(players, lambda _: freeze())
    for player in players:
        player.close()
    assert cycles() == ""


def test_nor_does_being_turned_away(server, cycles):
    host, guest = server.table(2, start=False)
    with guest.connect() as removed, host.connect() as flooding:
        removed.receive()
        flooding.receive()
        freeze()
        host.command("remove", {"seat": 1})
        assert removed.next("refused")
        server.services.limiter.enforced = True
        with suppress(ConnectionClosed):
            while flooding.ask("{}"):
                pass
    host.close()
    guest.close()
    assert cycles() == ""
    assert not server.services.tables.live


def test_nor_does_any_way_of_ending_a_connection(server, cycles):
    (player,) = server.table(1, start=False)
    line = f"GET {player.at('live')}?heartbeat=1 HTTP/1.1\r\n".encode()
    opening = line + f"Authorization: Bearer {player.token}\r\n".encode() + UPGRADE + b"\r\n"
    unfinished = [b"", GET, POST + b"Content-Length: 9\r\n\r\n{", CHUNKED + b"1\r\n{"]
    answered = [b"?", GET + b"a" * 40_000, (GET + b"\r\n") * 100, line + UPGRADE + b"\r\n"]
    frames = [b"", b"\x81", b"\x88\x80\0\0\0\0", b"\xff\xff", b"\x81\xff" + b"\1" * 12]
    with ExitStack() as stack:

        def call(request):
            caller = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            caller.sendall(request)
            return caller

        for request in unfinished:
            call(request)
        for request in answered:
            assert call(request).recv(4) == b"HTTP"
        piling = Caller(server)
        stack.enter_context(piling.socket)
        assert piling.pile_up()
        for frame in frames:
            caller = call(GET + b"\r\n")
            with HTTPResponse(caller) as response:
                response.begin()
                response.read()
            freeze()
            caller.sendall(opening)
            assert caller.recv(12) == b"HTTP/1.1 101"
            freeze()
            caller.sendall(frame)
        with player.connect("?heartbeat=1") as silent, suppress(ConnectionClosed):
            silent.receive()
            freeze()
            for _ in range(100):
                server.run(server.app.state.heartbeats.beat())
            silent.next("nothing, since it is hung up on")
    player.close()
    assert cycles() == ""
