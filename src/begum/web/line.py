"""One WebSocket to one table."""

import asyncio
from collections import deque
from contextlib import suppress

import orjson
from starlette.types import Receive, Send
from starlette.websockets import WebSocketDisconnect

from begum.service import House
from begum.service.live_table import LiveTable
from begum.table import Refusal, moves
from begum.web.api.models import LONGEST_MOVE_ID, MoveBody
from begum.web.errors import REFUSALS, STATUS, as_refusal
from begum.web.gate import check_nesting, too_large

_OUTBOX = 32
# How a send fails once the other end has gone. A timeout is an OSError too.
_CLOSED = (OSError, RuntimeError, WebSocketDisconnect)
_VIEW = b'{"type":"view",'
_SECONDS_TO_SAY_GOODBYE = 1
_FLOOD = 100  # messages in a row over the rate, after which the socket is closed


def refused(refusal: Refusal, move_id: object = None) -> bytes:
    is_id = isinstance(move_id, str) and len(move_id) <= LONGEST_MOVE_ID
    fields = {"id": move_id if is_id else None, "error": refusal.code, "message": refusal.message}
    return orjson.dumps({"type": "refused", **fields})


async def turn_away(send: Send, refusal: Refusal) -> None:
    """Says why, then closes with 4000 plus the status: a browser can read no more than that."""
    with suppress(*_CLOSED):
        async with asyncio.timeout(_SECONDS_TO_SAY_GOODBYE):
            await send({"type": "websocket.send", "text": refused(refusal).decode()})
            await send({"type": "websocket.close", "code": 4000 + STATUS[refusal.code]})


class Line:
    """A slow reader gets the newest view, not a backlog: only the fact of a change is queued."""

    def __init__(self, house: House, live: LiveTable, person: str, token: str, send: Send) -> None:
        self.live = live
        self.person = person
        self.token = token
        self.unanswered_pings = 0
        self._house = house
        self._send = send
        self._owes_view = False
        self._outbox: deque[bytes] | None = None
        self._writer: asyncio.Task[None] | None = None
        self._patience = asyncio.timeout(None)
        self._farewell: Refusal | None = None
        self._over_rate = 0

    async def run(self, receive: Receive) -> None:
        self.table_changed()
        try:
            async with self._patience:
                while (message := await receive())["type"] == "websocket.receive":
                    self.unanswered_pings = 0
                    await self._hear(message.get("text") or message.get("bytes") or "")
        except _CLOSED:
            pass
        finally:
            if self._writer:
                self._writer.cancel()
        if self._farewell:
            await turn_away(self._send, self._farewell)

    def hang_up(self, farewell: Refusal | None = None) -> None:
        self._farewell = farewell
        with suppress(RuntimeError):  # it has already ended
            self._patience.reschedule(0)

    def table_changed(self) -> None:
        self._owes_view = True
        self._start_writing()

    def tell(self, message: bytes) -> None:
        if self._outbox is None:
            self._outbox = deque(maxlen=_OUTBOX)
        self._outbox.append(message)
        self._start_writing()

    def _start_writing(self) -> None:
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        try:
            while self._owes_view or self._outbox:
                if self._owes_view:
                    self._owes_view = False
                    await self._say(self.live.view(self.person, self._house.clock(), _VIEW))
                elif self._outbox:
                    await self._say(self._outbox.popleft())
        except Refusal as refusal:
            self.hang_up(refusal)
        except _CLOSED:
            self.hang_up()
        else:
            self._writer = self._outbox = None

    async def _say(self, message: bytes) -> None:
        await self._send({"type": "websocket.send", "text": message.decode()})

    async def _hear(self, data: str | bytes) -> None:
        move_id = None
        try:
            message = self._read(data)
            move_id = message.get("id")
            self._house.limiter.spend("requests_per_person", self.person)
            self._over_rate = 0
            match message.get("type"):
                case "move":
                    move = MoveBody.model_validate(message).to_move()
                    await self._house.tables.change(self.live, moves.make_move, self.person, move)
                    await self._say(orjson.dumps({"type": "ack", "id": move.id}))
                case "sync":
                    self.table_changed()
                case "pong":
                    pass
                case _:
                    raise Refusal("bad_request", '"type" must be "move", "sync" or "pong".')
        except REFUSALS as error:
            refusal = as_refusal(error)
            await self._say(refused(refusal, move_id))
            self._over_rate += refusal.code == "rate_limited"
            if self._over_rate > _FLOOD:
                self.hang_up(refusal)
            await asyncio.sleep(0)  # a flood of bad messages must not starve other tables

    def _read(self, data: str | bytes) -> dict[str, object]:
        limits = self._house.limits
        try:
            raw = data.encode() if isinstance(data, str) else data
            if len(raw) > limits.message_bytes:
                raise too_large(limits.message_bytes)
            check_nesting(raw.decode(errors="ignore"), limits.nesting)
            try:
                message = orjson.loads(raw)
            except orjson.JSONDecodeError as error:
                raise Refusal("bad_request", f"The message is not JSON: {error.msg}.") from None
            if not isinstance(message, dict):
                raise Refusal("bad_request", "A message is a JSON object.")
        except Refusal:
            self._house.limiter.spend("requests_per_person", self.person)
            raise
        return message
