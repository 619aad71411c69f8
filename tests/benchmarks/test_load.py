"""The benchmark still speaks Begum's API, and its made-up history is one that Begum can read."""

from random import Random

import psutil
import pytest

from benchmarks.load import stored_games
from benchmarks.load.begum_game import BegumGame
from benchmarks.load.clients import Address, LoadError
from benchmarks.load.crowd import open_crowd
from benchmarks.load.servers import Server
from tests.harness.players import play_until


def under_load(server):
    def new_game(chance):
        return BegumGame(Address(server.port), chance, lifelike=True)

    return Server("Begum", Address(server.port), psutil.Process(), new_game, seconds_to_start=0)


async def test_each_move_that_is_counted_was_stored_and_reached_every_seat(server):
    async with open_crowd(under_load(server), connections=8, head_start=0) as crowd:
        sample = await crowd.play(seconds=0.2, rate=50)
        assert all(
            len({seat.progress for seat in game.seats}) == 1 for game in crowd.games.values()
        )
    moved = "SELECT count(*) FROM events WHERE kind = 'moved'"
    stored = server.database.transact(lambda store: store.exec_driver_sql(moved).scalar())
    assert len(sample.waits) == stored == 10


async def test_a_refused_move_fails_the_run(server):
    game = under_load(server).new_game(Random(1))
    await game.begin()
    game.seats[0].socket.send(b'{"type":"move","id":"1","decision":"0-0","play":"2C"}')
    game.seats[0].move = lambda: None
    with pytest.raises(LoadError, match="not open"):
        await game.move()
    game.leave()


def test_the_games_of_a_made_up_history_show_on_my_page(server, tmp_path):
    players = server.table(people=4, rules={"hands": 1})
    play_until(players)
    assert players[0].ok("GET", "/api/me/stats")["games"] == 1
    server.stop()
    stored_games.fill(tmp_path / "history.db", tmp_path / "begum.db", games=300)
    server.location = str(tmp_path / "history.db")
    server.start()
    regular = players[0]
    regular.http.headers["authorization"] = f"Bearer {stored_games.REGULAR}"
    assert regular.ok("GET", "/api/me/stats")["games"] == 3
    assert len(regular.ok("GET", "/api/me/games")["games"]) == 3
