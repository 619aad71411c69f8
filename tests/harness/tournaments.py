"""A tournament and its people, through the API."""

import asyncio

import pytest

from begum.features.tournaments import queries
from tests.harness.players import attempts, play_until

# For `any_server`, where other tests run the same queries on SQLite.
on_postgresql = pytest.mark.parametrize("location", ["postgresql"], indirect=True)


class Club:
    def __init__(self, server, players=0, organiser=None, **settings):
        self.server = server
        self.organiser = organiser or server.guest("Organiser")
        body = {"name": "Club night", "rounds": 2, "hands": 1, **settings}
        self.id = self.organiser.ok("POST", "/api/tournaments", body)["id"]
        self.players = []
        for _ in range(players):
            self.enter()

    def at(self, route=""):
        return f"/api/tournaments/{self.id}/{route}".rstrip("/")

    def enter(self, name=None):
        player = self.server.guest(name or f"Player {len(self.players)}")
        self.do("join", by=player)
        self.players.append(player)
        return player

    def send(self, route, body=None, by=None):
        return (by or self.organiser).http.post(self.at(route), json=body)

    def do(self, route, body=None, by=None):
        return (by or self.organiser).ok("POST", self.at(route), body)

    def view(self, of=None):
        return (of or self.organiser).ok("GET", self.at())

    def standing(self, player):
        return next((row for row in self.view()["standings"] if row["id"] == player.id), None)

    def seated(self):
        """The ids of the people at the latest round's tables."""
        return sorted(
            seat["id"] for table in self.view()["tables"] for seat in table["seats"] if seat
        )

    def tables(self):
        """Takes each player to their table, and gives the players of each."""
        tables = {}
        for player in self.players:
            player.table_id = self.view(player)["table"]
            if player.table_id:
                tables.setdefault(player.table_id, []).append(player)
        return list(tables.values())

    def start(self):
        self.do("start")
        return self.tables()

    def until(self, condition):
        for _ in attempts():
            if condition(view := self.view()):
                return view
        raise AssertionError(view)

    def round_ended(self):
        self.server.run(_tables_ended(self.server.services, self.id))
        return self.until(lambda view: view["phase"] != "playing")

    def play(self, tables):
        for players in tables:
            play_until(players)
        return self.round_ended()

    def hurry(self):
        self.do("end-round")
        return self.round_ended()


async def _tables_ended(services, code):
    changed = asyncio.Event()
    services.tables.observers.append(lambda *_: changed.set())
    for table in (await services.database.read(queries.load, code)).tables:
        live = await services.tables.open(table.id)
        while live.table.is_under_way:
            await changed.wait()
            changed.clear()
