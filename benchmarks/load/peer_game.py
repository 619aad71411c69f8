"""Players of the boardgame.io peer. They speak Socket.IO over a WebSocket, with no polling."""

from typing import Any

import orjson

from benchmarks.load.clients import connect_http
from benchmarks.load.game import SEATS, Game, Seat

# Engine.IO's packet type comes first, and for a message Socket.IO's follows it.
_OPEN, _PING, _PONG = b"0", b"2", b"3"
_CONNECT, _EVENT = b"40/hearts,", b"42/hearts,"


class PeerGame(Game):
    async def sit_down(self) -> None:
        async with connect_http(self.address) as client:
            made = await client.call("POST", "/games/hearts/create", {"numPlayers": SEATS})
            match_id, credentials = made["matchID"], []
            for number in range(SEATS):
                body = {"playerID": str(number), "playerName": f"Player {number}"}
                joined = await client.call("POST", f"/games/hearts/{match_id}/join", body)
                credentials.append(joined["playerCredentials"])
        for number in range(SEATS):
            seat = PeerSeat(self, match_id, number, credentials[number])
            await seat.socket.open(self.address, "/socket.io/?EIO=4&transport=websocket")
            self.seats.append(seat)


class PeerSeat(Seat):
    def __init__(self, game: Game, match_id: str, number: int, credentials: str) -> None:
        super().__init__(game)
        self._match_id = match_id
        self._number = number
        self._credentials = credentials

    def on_message(self, message: bytes) -> None:
        if message.startswith(_EVENT):
            name, _, content, *_ = orjson.loads(message[len(_EVENT) :])
            if name in ("update", "sync"):
                self._see(content if name == "update" else content["state"])
        elif message.startswith(_CONNECT):
            self._emit("sync", self._match_id, str(self._number), self._credentials, SEATS)
        elif message.startswith(_OPEN):
            self.socket.send(_CONNECT)
        elif message == _PING:
            self.socket.send(_PONG)

    def _see(self, state: dict[str, Any]) -> None:
        self._view = view = state["G"]
        self.progress = state["_stateID"]
        self.is_over = "gameover" in state["ctx"]
        is_asked = not view["passed"] if view["turn"] is None else view["turn"] == self._number
        self.is_asked = is_asked and not self.is_over
        self.game.notice()

    def move(self) -> None:
        chance, view, player = self.game.chance, self._view, str(self._number)
        if view["turn"] is None:
            move = {"type": "pass", "args": [chance.sample(view["hand"], 3)]}
        else:
            move = {"type": "play", "args": [chance.choice(_legal(view))]}
        payload = move | {"playerID": player, "credentials": self._credentials}
        action = {"type": "MAKE_MOVE", "payload": payload}
        self._emit("update", action, self.progress, self._match_id, player)

    def _emit(self, *event: object) -> None:
        self.socket.send(_EVENT + orjson.dumps(event))


def _legal(view: dict[str, Any]) -> list[str]:
    hand: list[str] = view["hand"]
    if not view["plays"]:
        return ["2C"]
    no_hearts = [card for card in hand if card[1] != "H"]
    if not view["trick"]:
        return hand if view["broken"] else no_hearts or hand
    following = [card for card in hand if card[1] == view["trick"][0][1]]
    harmless = [card for card in no_hearts if card != "QS"]
    return following or (harmless if len(view["plays"]) < SEATS else []) or hand
