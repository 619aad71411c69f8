import asyncio
from contextlib import ExitStack

import pytest

from begum.infra.background import BackgroundTasks
from begum.infra.budgets import Budgets, keys_of
from begum.infra.limits import Limits
from begum.table import Refusal
from tests.harness.servers import Clock

ASHA, RAVI, STRANGER = (keys_of(token, "club") for token in ("asha", "ravi", None))


class Scene:
    def __init__(self):
        self.clock, self.background = Clock(), BackgroundTasks()
        self.budgets = Budgets(Limits(), self.clock, self.background)
        self.budgets.sleep = self.sleep

    async def sleep(self, seconds):
        self.clock.now += seconds

    async def ask(self, keys, cost=0):
        """The seconds that the request had to wait."""
        began = self.clock.now
        with ExitStack() as places:
            await self.budgets.take_turn(keys, places)
            self.budgets.meter(keys).charge(cost)
        return self.clock.now - began


async def test_one_request_at_a_time_is_slowed_to_its_share_and_never_refused():
    scene = Scene()
    waits = [await scene.ask(ASHA, 0.5) for _ in range(100)]
    assert waits == pytest.approx([0] * 7 + [5] * 93)
    assert await scene.ask(RAVI) == await scene.ask(STRANGER) == 0


async def test_someone_far_overspent_is_refused_until_it_is_made_up():
    scene = Scene()
    await scene.ask(ASHA, 5)
    with pytest.raises(Refusal, match="3000 ms of the server's time in 30 seconds"):
        await scene.ask(ASHA)
    scene.clock.now += 20
    assert await scene.ask(ASHA) == pytest.approx(0)


async def test_new_sessions_gain_no_more_than_their_address_has():
    scene = Scene()
    waited = sum([await scene.ask(keys_of(f"guest {n}", "club"), 1) for n in range(131)])
    assert waited == pytest.approx(200)
    assert await scene.ask(keys_of("guest", "elsewhere")) == 0


async def test_callers_with_no_session_do_not_slow_the_players_at_their_address():
    scene = Scene()
    for _ in range(100):
        await scene.ask(STRANGER, 1)
        assert await scene.ask(ASHA) == 0
    assert await scene.ask(STRANGER) == pytest.approx(4)


async def test_a_burst_goes_in_six_at_a_time_and_the_rest_pay_for_those():
    scene, costs, done = Scene(), [], asyncio.Event()

    async def ask():
        with ExitStack() as places:
            await scene.budgets.take_turn(ASHA, places)
            costs.append(1)
            await done.wait()
            scene.budgets.meter(ASHA).charge(1)

    burst = asyncio.gather(*(ask() for _ in range(100)), return_exceptions=True)
    await asyncio.sleep(0)
    assert await scene.ask(RAVI) == 0
    done.set()
    assert sum(isinstance(answer, Refusal) for answer in await burst) == 100 - len(costs) == 94
    scene.clock.now += 100
    await scene.background.run_now()
    assert not scene.budgets._budgets


async def test_a_clock_that_is_set_back_costs_nobody_anything():
    scene = Scene()
    await scene.ask(ASHA, 1)
    scene.clock.now -= 3600
    assert await scene.ask(ASHA) == 0
