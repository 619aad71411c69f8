"""A guest who speaks the API, as any program would."""

import json
import time
from contextlib import ExitStack
from itertools import count

import httpx
from websockets.sync.client import connect

PATIENCE = 60  # seconds; only a failing test waits this long
_TLS = httpx.create_ssl_context()  # making one for each client is slow


def attempts():
    """For a loop that asks until it is answered. Without a pause it would starve the server."""
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        yield
        time.sleep(0.025)


def first_choice(view):
    return {"pass": view["legal"][:3]} if view["phase"] == "passing" else {"play": view["legal"][0]}


def error_of(response):
    return response.status_code, response.json()["error"]


class Player:
    def __init__(self, url, name=None, tls=None):
        self.http = httpx.Client(
            base_url=url, timeout=PATIENCE, verify=tls or _TLS, trust_env=False
        )
        self._tls = tls
        session = self.ok("POST", "/api/sessions", {"name": name})
        self.http.cookies.clear()
        self.token, self.id = session["token"], session["id"]
        self.http.headers["authorization"] = f"Bearer {self.token}"
        self.table_id = None
        self.move_ids = count()
        self._sockets = ExitStack()

    def close(self):
        self._sockets.close()
        self.http.close()

    def ok(self, method, path, body=None):
        response = self.http.request(method, path, json=body)
        assert response.is_success, response.text
        return response.json()

    def at(self, route=""):
        return f"/api/tables/{self.table_id}/{route}".rstrip("/")

    def send(self, route, body=None):
        """The response to a command at this player's table, refused or not."""
        return self.http.post(self.at(route), json=body)

    def command(self, route, body=None):
        return self.ok("POST", self.at(route), body)

    def make_table(self, rules=None, bots="easy", **settings):
        body = {"rules": rules or {}, "bots": bots, **settings}
        self.table_id = self.ok("POST", "/api/tables", body)["id"]
        return self.table_id

    def join(self, table_id):
        self.table_id = table_id
        return self.command("join")["seat"]

    def view(self):
        return self.ok("GET", self.at())

    def records(self):
        return [json.loads(line) for line in self.http.get(self.at("record")).text.splitlines()]

    def move_for(self, view, choice=None):
        move = {"id": f"m{next(self.move_ids)}", "decision": view["decision"]}
        return move | (choice or first_choice(view))

    def move(self, view=None, choice=None):
        return self.command("moves", self.move_for(view or self.view(), choice))

    def connect(self, query="", **options):
        url = str(self.http.base_url).replace("http", "ws", 1).rstrip("/") + self.at("live") + query
        options.setdefault("additional_headers", {"authorization": f"Bearer {self.token}"})
        options.setdefault("max_queue", None)
        socket = connect(url, ssl=self._tls, proxy=None, close_timeout=1, **options)
        return Socket(self._sockets.enter_context(socket))

    def until(self, condition):
        """The first view, from now on, that meets `condition`."""
        with self.connect() as socket:
            return socket.until(condition)

    def my_turn(self):
        return self.until(lambda view: view["decision"] or view["phase"] == "over")


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []
        self.view = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.connection.close()

    def send(self, message):
        self.connection.send(message if isinstance(message, str | bytes) else json.dumps(message))

    def receive(self):
        message = json.loads(self.connection.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] == "view":
            self.view = message
        return message

    def next(self, *types):
        while (message := self.receive())["type"] not in types:
            pass
        return message

    def ask(self, message):
        """Sends a message, and returns its ack or refusal."""
        self.send(message)
        return self.next("ack", "refused")

    def until(self, condition):
        while self.view is None or not condition(self.view):
            self.receive()
        return self.view


def play_until(players, condition=lambda view: False, choose=first_choice):
    """Moves for all of `players` until the first one's view meets `condition`, or the game ends."""
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.connect()) for player in players]
        seq = 0
        while True:
            view = sockets[0].until(lambda view, seq=seq: view["seq"] > seq)
            seq = view["seq"]
            if view["phase"] == "over" or condition(view):
                return view
            for player, socket in zip(players, sockets, strict=True):
                own = socket.until(lambda view, seq=seq: view["seq"] >= seq)
                if own["decision"]:
                    answer = socket.ask({"type": "move", **player.move_for(own, choose(own))})
                    assert answer["type"] == "ack", answer
                    socket.until(lambda view, own=own: view["decision"] != own["decision"])
                    break
