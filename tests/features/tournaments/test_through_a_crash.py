"""Simulated players finish three rounds through `kill -9`, from one address with the limits on.

BEGUM_TOURNAMENT_PLAYERS=200 is the full run: four hands a round, and a kill in each round.
"""

# ruff: noqa: ASYNC110 (what is waited for is in another process)

import asyncio
import json
import os
import sqlite3
import time
from collections import Counter, defaultdict
from contextlib import closing, suppress
from random import Random
from statistics import fmean

import httpx
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed, InvalidMessage

from begum import Record
from tests.harness.servers import ProcessServer

PLAYERS = int(os.environ.get("BEGUM_TOURNAMENT_PLAYERS", "5"))
IS_FULL = "BEGUM_TOURNAMENT_PLAYERS" in os.environ
HANDS, POLL_SECONDS, LONGEST_SECONDS = (4, 2, 1200) if IS_FULL else (1, 0.3, 180)
ROUNDS = 3
CUT_OFF = (OSError, httpx.TransportError, ConnectionClosed, InvalidMessage)
# A query that keeps the server inside a transaction for some seconds, so that it dies there.
STALL = "SELECT max(n) FROM (WITH c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c LIMIT 3e7) SELECT n FROM c)"  # noqa: E501


class Phone:
    def __init__(self, http, seed):
        self._http, self._chance = http, Random(seed)
        self.headers, self.tables, self.moves = {}, defaultdict(set), []

    async def ask(self, method, path, body=None):
        while True:
            with suppress(*CUT_OFF):
                response = await self._http.request(method, path, json=body, headers=self.headers)
                assert response.is_success, response.text
                return response.json()
            await asyncio.sleep(POLL_SECONDS)

    async def sign_in(self):
        session = await self.ask("POST", "/api/sessions")
        self.id, self.headers = session["id"], {"authorization": f"Bearer {session['token']}"}

    async def take_part(self, path):
        while (view := await self.ask("GET", f"{path}?brief=1"))["phase"] != "over":
            if view["table"] and not view["table_over"]:
                self.tables[view["round"]].add(view["table"])
                with suppress(*CUT_OFF):
                    await self._play(view["table"])
            await asyncio.sleep(POLL_SECONDS)

    async def _play(self, table):
        url = f"ws://{self._http.base_url.netloc.decode()}/api/tables/{table}/live"
        sent = {}
        options = {"additional_headers": self.headers, "proxy": None, "ping_interval": None}
        async with connect(url, **options) as socket:
            async for text in socket:
                heard = json.loads(text)
                assert heard["type"] != "refused", heard
                if heard["type"] == "ack":
                    self.moves.append(sent[heard["id"]])
                elif heard["phase"] == "over":
                    return
                elif (decision := heard["decision"]) and decision not in sent:
                    cards = self._chance.sample(heard["legal"], len(heard["legal"]))
                    move = (
                        {"pass": cards[:3]} if heard["phase"] == "passing" else {"play": cards[0]}
                    )
                    sent[decision] = table, heard["number"], heard["seat"], heard["plays"], move
                    message = {"type": "move", "id": decision, "decision": decision, **move}
                    await socket.send(json.dumps(message))


class Night:
    def __init__(self, server, location):
        self._server, self._location = server, location
        self.killed = []

    def sql(self, statement, timeout=10):
        with closing(sqlite3.connect(self._location, timeout, isolation_level=None)) as database:
            return database.execute(statement).fetchall()

    async def run(self):
        limits = httpx.Limits(max_connections=20)
        options = {"limits": limits, "timeout": 120, "trust_env": False}
        async with httpx.AsyncClient(base_url=self._server.url, **options) as http:
            self.organiser, *self.phones = (Phone(http, seed) for seed in range(PLAYERS + 1))
            await self.organiser.sign_in()
            body = {"name": "Club night", "rounds": ROUNDS, "hands": HANDS, "timer": 60}
            made = await self.organiser.ask("POST", "/api/tournaments", body)
            self._path = f"/api/tournaments/{made['id']}"
            for phone in self.phones:
                await phone.sign_in()
                await phone.ask("POST", f"{self._path}/join")
            playing = (phone.take_part(self._path) for phone in self.phones)
            self.last_view, *_ = await asyncio.gather(self._organise(), *playing)

    async def _organise(self):
        await self._start()
        if IS_FULL:
            while sum(len(phone.moves) for phone in self.phones) < 5 * PLAYERS * HANDS:
                await asyncio.sleep(0.01)
            await self._kill("during play")
        await self._until("between")

        self.sql(f"CREATE TRIGGER stall AFTER INSERT ON tournament_seats BEGIN {STALL}; END")
        starting = asyncio.create_task(self._start())
        await self._kill("while opening a round", unchanged="SELECT id FROM tables")
        await starting
        await self._until("between")

        self.sql(f"CREATE TRIGGER stall AFTER UPDATE ON tournament_tables BEGIN {STALL}; END")
        await self._start()
        await self._kill("while counting a table", unchanged="SELECT * FROM tournament_tables")
        return await self._until("over")

    async def _start(self):
        await self.organiser.ask("POST", f"{self._path}/start")

    async def _until(self, phase):
        while (view := await self.organiser.ask("GET", self._path))["phase"] != phase:
            await asyncio.sleep(POLL_SECONDS)
        return view

    async def _kill(self, when, unchanged=None):
        before = unchanged and self.sql(unchanged)
        while unchanged and not await asyncio.to_thread(self._is_stalled):
            await asyncio.sleep(0.05)
        self._server.kill()
        self.killed.append(when)
        self.sql("DROP TRIGGER IF EXISTS stall")
        assert before == (unchanged and self.sql(unchanged))
        await asyncio.to_thread(self._server.start)

    def _is_stalled(self):
        """The write lock is held, and nothing is being committed."""
        before = self.sql("SELECT count(*) FROM events")
        with suppress(sqlite3.OperationalError):
            self.sql("BEGIN IMMEDIATE", timeout=0.5)
            return False
        return before == self.sql("SELECT count(*) FROM events")


def test_everyone_is_seated_once_a_round_and_every_result_counts_once(tmp_path):
    location, began = tmp_path / "begum.db", time.monotonic()
    with ProcessServer(location, rate_limits=True) as server:
        night = Night(server, location)
        asyncio.run(asyncio.wait_for(night.run(), LONGEST_SECONDS))

    for phone in night.phones:
        assert {number: len(ids) for number, ids in phone.tables.items()} == {1: 1, 2: 1, 3: 1}
    assert night.sql("SELECT count(*) FROM tables") == [(ROUNDS * -(-PLAYERS // 4),)]
    seatings = Counter(person for (person,) in night.sql("SELECT person_id FROM seats"))
    assert seatings == {phone.id: ROUNDS for phone in night.phones}

    hands = night.sql("SELECT table_id, number, record, people FROM hands")
    records = {(table, number): json.loads(record) for table, number, record, _ in hands}
    moves = [move for phone in night.phones for move in phone.moves]
    for table, number, seat, plays, move in moves:
        record = records[table, number]
        if "pass" in move:
            assert sorted(record["passed"][seat]) == sorted(move["pass"])
        else:
            assert record["plays"][: len(plays) + 1] == [*plays, move["play"]]

    # The scores again, from the records alone: whoever was dealt the same cards is compared.
    holders = defaultdict(dict)
    for table, number, _, people in hands:
        record = records[table, number]
        at_table = Record.parse(record).score.points
        seats = zip(record["deal"], at_table, strict=True)
        for (cards, points), person in zip(seats, json.loads(people), strict=True):
            holders[tuple(cards)][person or table] = points - fmean(at_table)
    assert len(holders) == ROUNDS * HANDS * 4
    expected = Counter()
    for taken in holders.values():
        for person, points in taken.items():
            expected[person] += points - fmean(p for other, p in taken.items() if other != person)
    scores = {row["id"]: row["score"] for row in night.last_view["standings"]}
    assert scores == pytest.approx({one.id: expected[one.id] for one in night.phones}, abs=0.0051)
    print(
        f"\n{len(scores)} players, {len(hands)} hands and {len(moves)} acknowledged moves", end=""
    )
    print(f" in {time.monotonic() - began:.0f} s. Killed {', '.join(night.killed)}.")
