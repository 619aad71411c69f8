"""Players who try again until they are answered, on sockets that cut, double and delay messages."""

import asyncio
import json
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus, WebSocketException

from tests.faults.observations import SentMove

FAULT_CHANCE = 0.02  # of each kind, for each message
_TIMEOUTS_BEFORE_RECONNECT = 2
_TRY_AGAIN = (502, 503, 504)


class Client:
    def __init__(self, http, tls, observed, rng):
        self.http = http
        self.tls = tls
        self.observed = observed
        self.rng = rng
        self.headers = {}

    async def start_session(self):
        session = await self.call("POST", "/api/sessions")
        self.headers = {"authorization": f"Bearer {session['token']}"}
        return self

    async def call(self, method, path, body=None, done_if=()):
        """`done_if` are the refusals that mean that an unanswered try had worked."""
        while True:
            with suppress(httpx.TransportError):
                answer = await self.http.request(method, path, json=body, headers=self.headers)
                if answer.is_success or any(error in answer.text for error in done_if):
                    return answer.json()
                assert answer.status_code in _TRY_AGAIN, f"{method} {path}: {answer.text}"
            await asyncio.sleep(0.2)

    async def play(self, table):
        await TableClient(self, table).play_to_the_end()


class TableClient:
    def __init__(self, client, table):
        self._client = client
        self._observed = client.observed
        self._rng = client.rng
        self._path = f"/api/tables/{table}"
        self._seq = 0
        self._sent = {}  # by id
        self._unanswered = {}  # messages, by id
        self._decision = None

    async def play_to_the_end(self):
        client = self._client
        # nginx keeps a table's players together, so half of them ask to be spread.
        query = "?heartbeat=1" + self._rng.choice(["", "&any_server=1"])
        url = str(client.http.base_url.join(f"{self._path}/live{query}"))
        options = {"ssl": client.tls, "proxy": None, "open_timeout": 2, "close_timeout": 0.1}
        async with asyncio.TaskGroup() as self._late_posts:
            while True:
                try:
                    async with connect(
                        url.replace("http", "ws", 1), additional_headers=client.headers, **options
                    ) as socket:
                        return await self._play_on(socket)
                except InvalidStatus as error:
                    if error.response.status_code not in _TRY_AGAIN:
                        self._observed.unexpected.append(f"{self._path}: {error}")
                except (OSError, WebSocketException):
                    pass
                await asyncio.sleep(self._rng.uniform(0.05, 0.3))

    async def _play_on(self, socket):
        if not self._unanswered:
            self._decision = None  # should it be asked again, the store has lost its answer
        await self._send_again(socket)
        timeouts = 0
        while timeouts < _TIMEOUTS_BEFORE_RECONNECT:
            try:
                async with asyncio.timeout(1):
                    message = json.loads(await socket.recv())
            except TimeoutError:
                timeouts += 1
                await socket.send('{"type":"sync"}')
                await self._send_again(socket)
                continue
            timeouts = 0
            if message["type"] == "view":
                await self._on_view(socket, message)
                if message["phase"] == "over":
                    return
            elif message["type"] == "ping":
                await socket.send('{"type":"pong"}')
            elif message["type"] in ("ack", "refused"):
                self._note_answer(message["id"], message.get("error"))
        raise TimeoutError

    async def _on_view(self, socket, view):
        if view["seq"] < self._seq:
            self._observed.unexpected.append(f"{self._path} went back from {self._seq}")
        self._seq = view["seq"]
        self._observed.note_view(view)
        if view["decision"] in (None, self._decision):
            return
        self._decision, move_id = view["decision"], self._rng.randbytes(8).hex()
        is_pass = view["phase"] == "passing"
        cards = self._rng.sample(view["legal"], 3 if is_pass else 1)
        choice = {"pass": cards} if is_pass else {"play": cards[0]}
        self._sent[move_id] = SentMove(view["id"], view["seat"], move_id, frozenset(cards))
        move = {"type": "move", "id": move_id, "decision": self._decision, **choice}
        self._unanswered[move_id] = move
        await self._send_badly(socket, move)

    def _note_answer(self, move_id, error):
        if error == "cannot_store" or (move_id, error) == (None, "bad_request"):
            return  # the second is the answer to half a message
        self._unanswered.pop(move_id, None)
        if error is None:
            self._observed.acknowledged.add(self._sent[move_id])
        elif error == "stale_decision":  # right only if a bot had to play for this seat
            self._observed.refused_as_stale.add(self._sent[move_id])
        else:
            self._observed.unexpected.append(f"{self._path} refused {move_id} with {error}")

    async def _send_again(self, socket):
        for move in list(self._unanswered.values()):
            await socket.send(json.dumps(move))

    async def _send_badly(self, socket, move):
        faults = (self._cut, self._double, self._delay)
        draw = int(self._rng.random() / FAULT_CHANCE)
        if draw < len(faults):
            self._observed.faults[f"{faults[draw].__name__.strip('_')} a message"] += 1
            await faults[draw](socket, move)
        else:
            await socket.send(json.dumps(move))

    async def _cut(self, socket, move):
        """The socket dies before the move, in the middle of it, or before its answer."""
        text = json.dumps(move)
        if length := self._rng.choice([0, len(text) // 2, len(text)]):
            await socket.send(text[:length])
        socket.transport.abort()

    async def _double(self, socket, move):
        """The copy follows on the socket, or races it over HTTP to whichever server."""
        if self._rng.random() < 0.5:
            self._late_posts.create_task(self._post(move))
        else:
            await socket.send(json.dumps(move))
        await socket.send(json.dumps(move))

    async def _delay(self, socket, move):
        """A first copy is held up, and may arrive after the second, and after later moves."""
        self._late_posts.create_task(self._post(move, after=self._rng.uniform(0, 2)))
        await asyncio.sleep(self._rng.uniform(0, 0.2))
        await socket.send(json.dumps(move))

    async def _post(self, move, after=0):
        await asyncio.sleep(after)
        path = f"{self._path}/moves?any_server=1"
        answer = await self._client.call("POST", path, move, ["stale_decision"])
        self._note_answer(move["id"], answer.get("error"))
        if "error" not in answer:
            self._observed.note_view(answer)
