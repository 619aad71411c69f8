"""A real `begum serve`, killed or out of disk. BEGUM_KILLS=50 is the full run."""

import os
import resource
import subprocess
import sys
import threading
from random import Random

import httpx
import pytest

from begum import Record
from tests.harness.players import error_of, play_until
from tests.harness.servers import ProcessServer

KILLS = int(os.environ.get("BEGUM_KILLS", "3"))
RULES = {"target": 25}


class Regular:
    """Plays game after game against bots, and notes each move that was acknowledged."""

    def __init__(self, server):
        self.player, self.moved = server.guest(), None
        self.acknowledged, self.tables, self.unsure = [], [], None

    def play_until_cut_off(self):
        try:
            while True:
                self._move()
        except httpx.TransportError:
            return

    def _move(self):
        player = self.player
        if self.unsure:
            view, move = self.unsure
            player.command("moves", move)
            self.acknowledged.append((player.table_id, view, move))
            self.unsure = None
            self.moved.release()
        elif not self.tables or (view := player.view())["phase"] == "over":
            self.tables.append(player.make_table(RULES))
        elif view["phase"] == "waiting":
            player.command("start")
        elif view["decision"]:
            self.unsure = view, player.move_for(view)


def test_kill_at_random_moments_loses_no_acknowledged_move(tmp_path):
    chance = Random(9)
    with ProcessServer(tmp_path / "begum.db") as server:
        regulars = [Regular(server) for _ in range(3)]
        for _ in range(KILLS):
            moved = threading.Semaphore(0)
            threads = [threading.Thread(target=one.play_until_cut_off) for one in regulars]
            for regular, thread in zip(regulars, threads, strict=True):
                regular.moved = moved
                thread.start()
            for _ in range(chance.randrange(1, 40)):
                assert moved.acquire(timeout=60)
            server.kill()
            for thread in threads:
                thread.join()
            server.start()
        for regular in regulars:
            check_games_of(regular)


def check_games_of(regular):
    player, records = regular.player, {}
    for player.table_id in regular.tables:
        player.command("start")
        assert play_until([player])["winners"]
        records[player.table_id] = player.records()
        assert all(Record.parse(fields).score for fields in records[player.table_id])
    for table_id, view, move in regular.acknowledged:
        record = records[table_id][view["number"] - 1]
        if "pass" in move:
            assert record["passed"][0] == move["pass"]
        else:
            assert record["plays"][: len(view["plays"]) + 1] == [*view["plays"], move["play"]]
        player.table_id = table_id
        player.command("moves", move)  # only a stored move can be sent again after the game


@pytest.mark.skipif(sys.platform != "linux", reason="prlimit is Linux's")
def test_a_full_disk_refuses_the_move_and_nobody_hears_of_it(tmp_path):
    with ProcessServer(tmp_path / "begum.db", stderr=subprocess.DEVNULL) as server:
        mover, other, *_ = server.table(4)
        before, heard = mover.view(), other.connect()
        heard.receive()
        move = mover.move_for(before)
        room = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, room[1]))
        assert error_of(mover.send("moves", move)) == (503, "cannot_store")
        assert mover.connect().ask({"type": "move", **move})["error"] == "cannot_store"
        assert mover.view() == before
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, room)
        assert mover.command("moves", move)["seq"] == before["seq"] + 1
        assert heard.next("view")["seq"] == before["seq"] + 1
