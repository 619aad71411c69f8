import asyncio
import os
import signal
import subprocess
import sys

import pytest

from begum.bots import strong
from begum.bots.medium import medium
from begum.bots.workers import bot_pool as pools
from begum.bots.workers.bot_pool import BotPool, effort
from begum.bots.workers.process_pool import WorkerLost
from begum.rules import Card, RuleError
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
    assert "medium" not in pool.answers


async def test_medium_plays_while_no_worker_is_ready():
    pool = BotPool(1, patience=0)
    assert await pool.choose("expert", POSITION, 0) == medium(POSITION)
    assert await pool.choose("hard", POSITION, 0) == medium(POSITION)
    assert pool.answers == {"medium": 2}
    await pool.close()


async def test_a_table_plays_on_when_workers_cannot_start(pool, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", "/no/python/here")
    assert await pool.choose("expert", POSITION, 0) == medium(POSITION)


async def test_analysis_hands_back_errors_and_outlives_its_worker(pool):
    first = await pool.analyse(os.getpid)
    with pytest.raises(RuleError) as refusal:
        await pool.analyse(Card.parse, "1X")
    assert refusal.value.code == "bad_card"
    os.kill(first, signal.SIGKILL)
    assert await pool.analyse(os.getpid) != first


async def test_a_table_is_answered_while_background_analysis_never_ends(pool):
    endless = asyncio.create_task(pool.analyse(signal.pause, background=True))
    assert await pool.choose("hard", POSITION, 0) == strong.hard(POSITION, 0)
    await pool.close()
    with pytest.raises(WorkerLost):
        await endless


def test_the_server_side_of_the_pool_loads_neither_numpy_nor_numba():
    loaded = "{'numpy', 'numba'} & set(sys.modules)"
    code = f"import sys, begum.bots.workers.bot_pool; sys.exit(bool({loaded}))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
