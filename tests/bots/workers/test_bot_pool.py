import asyncio
import os
import signal
import subprocess
import sys

import pytest

from begum.bots import strong
from begum.bots.workers import bot_pool as pools
from begum.bots.workers.bot_pool import BotPool, effort
from begum.bots.workers.process_pool import WorkerLost
from begum.rules import DECK, Card, Hand, Position, RuleError
from tests.bots.blunders import BLUNDERS

POSITION = BLUNDERS[2].position


@pytest.fixture(scope="module", autouse=True)
def compiled_kernels():
    pools.warm_up()


@pytest.fixture
async def pool(monkeypatch):
    monkeypatch.setattr(pools, "THINKING_SECONDS", 600)
    pool = BotPool(1, patience=600)
    yield pool
    await pool.close()


def test_effort_falls_as_the_queue_grows_and_ends_with_the_network_alone():
    assert [effort(waiting, 2) for waiting in (0, 2, 6, 14, 15)] == [1, 1 / 2, 1 / 4, 1 / 8, 0]


async def test_a_worker_plays_as_the_level_does_and_searches_less_under_load(pool):
    assert await pool.choose("expert", POSITION, 5) == strong.expert(POSITION, 5)
    assert pool.answers == {"search": 1}
    rush = await asyncio.gather(*(pool.choose("expert", POSITION, seed) for seed in range(20)))
    assert all(card in POSITION.legal_plays() for (card,) in rush)
    assert pool.answers["network"] >= 10 and pool.answers["short_search"] >= 5


async def test_under_load_rated_games_get_their_whole_search_first(pool, monkeypatch):
    monkeypatch.setattr(pools, "RATED_SEARCH_SECONDS", 600)
    monkeypatch.setattr(pool, "_sleep", lambda _: asyncio.sleep(0))
    answered = []

    async def ask(is_rated):
        await pool.choose("expert", POSITION, 0, is_rated)
        answered.append(is_rated)

    await asyncio.gather(*map(ask, [False] * 17 + [True] * 3))  # while the worker starts
    assert answered[:3] == [True] * 3
    assert pool.answers["search"] >= 3


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
async def test_in_a_rated_game_a_forced_card_takes_as_long_as_a_choice(level):
    pauses = []

    async def sleep(seconds):
        pauses.append(seconds)

    pool = BotPool(1, patience=0, sleep=sleep)
    forced = Position.of(Hand.deal([DECK[seat::4] for seat in range(4)]), 0)
    await pool.choose(level, forced, 0)
    assert pauses == []
    for position in (forced, POSITION):
        await pool.choose(level, position, 0, is_rated=True)
    assert pauses[0] == pauses[1] > (pools.THINKING_SECONDS if level == "expert" else 0)
    await pool.close()


async def test_the_network_plays_while_no_worker_is_ready():
    pool = BotPool(1, patience=0)
    for level in ("expert", "hard"):
        assert await pool.choose(level, POSITION, 0) == strong.hard(POSITION, 0)
    assert pool.answers == {"network": 2}
    await pool.close()


async def test_a_table_plays_on_when_workers_cannot_start(pool, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", "/no/python/here")
    assert await pool.choose("expert", POSITION, 0) == strong.hard(POSITION, 0)


async def test_analysis_hands_back_errors_and_outlives_its_worker(pool):
    first = await pool.analyse(os.getpid)
    with pytest.raises(RuleError) as refusal:
        await pool.analyse(Card.parse, "1X")
    assert refusal.value.code == "bad_card"
    os.kill(first, signal.SIGKILL)
    assert await pool.analyse(os.getpid) != first


async def test_a_table_is_answered_while_background_analysis_never_ends(pool):
    endless = asyncio.create_task(pool.analyse(signal.pause, background=True))
    assert await pool.choose("expert", POSITION, 0) == strong.expert(POSITION, 0)
    await pool.close()
    with pytest.raises(WorkerLost):
        await endless


def test_the_server_side_of_the_pool_loads_neither_numpy_nor_numba():
    loaded = "{'numpy', 'numba'} & set(sys.modules)"
    code = f"import sys, begum.bots.workers.bot_pool; sys.exit(bool({loaded}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
