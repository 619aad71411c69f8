"""One WebSocket to one table."""

import asyncio
from contextlib import suppress
from copy import copy

import orjson
from starlette.types import Receive, Send
from starlette.websockets import WebSocketDisconnect

from begum.infra.budgets import Keys
from begum.infra.work import measured
from begum.play.live_table import LiveTable
from begum.play.models import LONGEST_MOVE_ID, MoveBody
from begum.play.services import Services
from begum.play.view_cache import Parts
from begum.play.websocket_protocol import SocketWriter
from begum.table import Refusal, moves
from begum.web.errors import REFUSALS, STATUS, as_refusal, refusal_fields
from begum.web.middleware import check_nesting, too_large

_OUTBOX = 64  # messages other than views; a reader further behind is hung up on
# How a send fails once the other end has gone. A timeout is an OSError too.
_CLOSED = (OSError, RuntimeError, WebSocketDisconnect)
_VIEW = b'{"type":"view",%b}'
_SECONDS_TO_SAY_GOODBYE = 1
_FLOOD = 100  # messages in a row over the rate, after which the socket is closed


def refused(refusal: Refusal, move_id: object = None) -> bytes:
    is_id = isinstance(move_id, str) and len(move_id) <= LONGEST_MOVE_ID
    fields = {"id": move_id if is_id else None, **refusal_fields(refusal)}
    return orjson.dumps({"type": "refused", **fields})


async def turn_away(send: Send, refusal: Refusal) -> None:
    """Says why, then closes with 4000 plus the status: a browser can read no more than that."""
    with suppress(*_CLOSED):
        async with asyncio.timeout(_SECONDS_TO_SAY_GOODBYE):
            await send({"type": "websocket.send", "text": refused(refusal).decode()})
            await send({"type": "websocket.close", "code": 4000 + STATUS[refusal.code]})


class Connection:
    """A slow reader gets the newest view, not a backlog: only the fact of a change is queued."""

    def __init__(
        self,
        services: Services,
        live: LiveTable,
        person: str,
        token: str,
        writer: SocketWriter,
        is_brief: bool,
        budget_keys: Keys,
    ) -> None:
        self.live = live
        self.person = person
        self.token = token
        self.silent_beats = 0  # heartbeats since the other end last spoke
        self.dead_for = 0.0
        self.had_news = False  # since the last heartbeat
        self._services = services
        self._writer = writer
        self._loop = asyncio.get_running_loop()
        self._is_brief = is_brief
        self._budget_keys = budget_keys
        self._sent: Parts = ()  # of the last view, which a brief one does not repeat
        self._owes_view = False
        self._outbox: list[bytes] = []
        self._will_flush = False
        self._cutoff = asyncio.timeout(None)
        self._farewell: Refusal | None = None
        self._over_rate = 0

    async def run(self, receive: Receive, send: Send) -> None:
        self._writer.on_drain = self._flush_soon
        self.table_changed()
        try:
            async with self._cutoff:
                while (message := await receive())["type"] == "websocket.receive":
                    self.silent_beats = 0
                    await self._handle_in_turn(message.get("text") or message.get("bytes") or "")
                    if len(self._outbox) > 1:
                        await asyncio.sleep(0)  # a burst must not starve the other tables
        except TimeoutError:  # from `hang_up`
            if self._writer.is_congested:
                self._writer.transport.abort()  # a close would wait for a reader that does not read
            elif self._farewell:
                await turn_away(send, self._farewell)
        finally:
            self._writer.on_drain = None

    def hang_up(self, farewell: Refusal | None = None) -> None:
        # A copy, since the traceback of one that was raised leads back here: a cycle.
        self._farewell = copy(farewell)
        self._writer.on_drain = None  # nothing may be written after the closing frame
        with suppress(RuntimeError):  # it has already ended
            self._cutoff.reschedule(0)

    def table_changed(self) -> None:
        self._owes_view = True
        self._flush_soon()

    def tell(self, message: bytes) -> None:
        if len(self._outbox) < _OUTBOX:
            self._outbox.append(message)
            self._flush_soon()
        else:
            self.hang_up()

    def _flush_soon(self) -> None:
        if not self._will_flush:
            self._will_flush = True
            self._loop.call_soon(self._flush)

    def _flush(self) -> None:
        self._will_flush = False
        if self._writer.is_congested or self._writer.on_drain is None:
            return
        messages, self._outbox = self._outbox, []
        if self._owes_view:
            self._owes_view, self.had_news = False, True
            try:
                messages.append(self._view())
            except Refusal as refusal:
                self.hang_up(refusal)
        self._writer.write(messages)

    def _view(self) -> bytes:
        parts, sent = self.live.view_parts(self.person, self._services.clock()), self._sent
        if self._is_brief:
            self._sent = parts[1:]
        return _VIEW % b",".join([part for part in parts if part not in sent])

    async def _handle_in_turn(self, data: str | bytes) -> None:
        if budgets := self._services.budgets:
            await budgets.slow_down(self._budget_keys)
            await measured(budgets.meter(self._budget_keys), self._handle(data))
        else:
            await self._handle(data)

    async def _handle(self, data: str | bytes) -> None:
        move_id = None
        try:
            message = self._read(data)
            move_id = message.get("id")
            self._services.limiter.spend("requests_per_person", self.person)
            self._over_rate = 0
            match message.get("type"):
                case "move":
                    move = MoveBody.model_validate(message).to_move()
                    await self._services.tables.change(
                        self.live, moves.make_move, self.person, move
                    )
                    self.tell(orjson.dumps({"type": "ack", "id": move.id}))
                case "sync":
                    self._sent = ()
                    self.table_changed()
                case "pong":
                    pass
                case _:
                    raise Refusal("bad_request", '"type" must be "move", "sync" or "pong".')
        except REFUSALS as error:
            self._refuse(as_refusal(error), move_id)

    def _refuse(self, refusal: Refusal, move_id: object) -> None:
        self.tell(refused(refusal, move_id))
        self._over_rate += refusal.code == "rate_limited"
        if self._over_rate > _FLOOD:
            self.hang_up(refusal)

    def _read(self, data: str | bytes) -> dict[str, object]:
        limits = self._services.limits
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
            self._services.limiter.spend("requests_per_person", self.person)
            raise
        return message
