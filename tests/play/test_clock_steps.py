"""The clock is set back or forward, or differs between servers, and everything goes on."""

import asyncio
import tempfile
from contextlib import closing
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from begum.bots.easy import easy
from begum.features.abandoned.service import sweep_abandoned
from begum.infra.clock import StoreClock, store_time
from begum.infra.database import Database
from begum.infra.jobs import queries as jobs
from begum.play.event_log import events_after
from begum.play.services import Services
from begum.rules import Rules
from begum.table import Phase, opening
from begum.table.events.play import ClockRestarted
from tests.harness.members import queue, standing, wait_in_queue
from tests.harness.servers import Clock, ThreadServer, make_database
from tests.harness.tournaments import Club

HOUR, DAY = 3600, 24 * 3600
ONE_HAND = Rules.parse({"hands": 1, "tie": "share"})
EMPTY = "DELETE FROM events; DELETE FROM seats; DELETE FROM hands; DELETE FROM tables"
STEPS = st.sampled_from([3, 20, 100, HOUR, 400 * DAY]).flatmap(lambda s: st.sampled_from([-s, s]))


class InstantBots:
    def prepare(self, level):
        pass

    async def choose(self, level, position, seed, is_rated):
        return easy(position, seed)


class Machine:
    """A server's core, whose background tasks run only when time passes."""

    def __init__(self, database, skew=0):
        self.database, self.clock = database, Clock()
        self.clock.step(skew)
        self.restart()

    def restart(self):
        times = {"clock": self.clock, "stopwatch": self.clock.stopwatch}
        self.services = Services(self.database, InstantBots(), chance=Random(1), **times)

    async def work(self):
        await self.services.background.run_now()
        async with asyncio.timeout(20):  # only a loop takes this long
            while tasks := self.services.background._tasks:
                await asyncio.gather(*tasks)
                await asyncio.sleep(0)


async def pass_time(machines, seconds):
    for machine in machines:
        machine.clock.now += seconds
    for machine in machines:
        await machine.work()


async def play_through(machines, happenings):
    """A match at which nobody ever moves: it must start, and its timers and bots must end it."""
    people = ["asha", "ravi", None, None]
    live = await machines[0].services.tables.create(
        opening.open_match, people, ONE_HAND, ["easy"] * 4
    )

    async def log():
        found = await machines[0].database.read(events_after, live.table.id)
        return [logged.event for logged in found]

    for which, step, restarts, seconds in happenings:
        machine = machines[which % len(machines)]
        machine.clock.step(step)
        if restarts:
            machine.restart()
        await pass_time(machines, seconds)
    for _ in range(10):  # twice the timeouts that the two seats have
        if (await machines[0].services.tables.open(live.table.id)).table.phase is Phase.OVER:
            break
        before = await log()
        # A new clock from each server at most, and then the longest decision runs out.
        for seconds in (5, *[75] * (len(machines) + 1)):
            await pass_time(machines, seconds)
        assert any(type(event) is not ClockRestarted for event in (await log())[len(before) :])
    else:
        raise AssertionError("the game did not end")
    return sum(isinstance(event, ClockRestarted) for event in await log())


HAPPENINGS = st.lists(
    st.tuples(st.integers(0, 1), STEPS, st.booleans(), st.sampled_from([0, 1, 5, 40])),
    min_size=1,
    max_size=5,
)


@settings(max_examples=20)
@given(happenings=HAPPENINGS)
def test_no_steps_or_restarts_loop_or_stall_a_game(happenings):
    with tempfile.TemporaryDirectory() as folder:
        make_database(location := f"{folder}/begum.db")
        with closing(Database.open(location)) as database:
            restarts = asyncio.run(play_through([Machine(database)], happenings))
    assert restarts <= len(happenings)


def test_nor_do_servers_that_disagree_on_the_time(postgres):
    @settings(max_examples=8)
    @given(skew=STEPS, happenings=HAPPENINGS)
    def play(skew, happenings):
        database.transact(lambda store: store.exec_driver_sql(EMPTY))
        machines = [Machine(database), Machine(database, skew)]
        assert asyncio.run(play_through(machines, happenings)) <= 2 * (len(happenings) + 5)

    with closing(Database.open(postgres.new_database())) as database:
        play()


@pytest.mark.parametrize("step", [-HOUR, HOUR])
@pytest.mark.parametrize("restarts", [False, True])
def test_a_step_gives_the_decision_one_whole_new_clock(server, step, restarts):
    (player,) = server.table(1, timer=15)
    asked = player.until(lambda view: sum(view["has_passed"]) == 3)
    server.advance(10)
    server.clock.step(step)
    if restarts:
        server.restart()
    server.advance(0)
    view = player.until(lambda view: view["deadline"] == (server.clock.now + 42) * 1000)
    server.advance(41)
    assert (player.view()["seq"], view["decision"]) == (asked["seq"] + 1, asked["decision"])
    server.advance(1)
    assert player.until(lambda view: view["phase"] == "playing")


@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_someone_who_has_gone_is_covered_after_the_same_half_minute(server, step):
    stays, _ = server.table(2)
    with stays.connect() as socket:
        socket.receive()
        server.advance(1)
        server.clock.step(step)
        server.advance(29)
        assert not stays.view()["seats"][1]["away"]
        server.advance(1)
        socket.until(lambda view: view["seats"][1]["away"])


def test_a_sighting_from_before_a_step_back_keeps_nobody_present(postgres, redis):
    with ThreadServer(postgres.new_database(), redis=redis.url) as server:
        stays, _ = server.table(2)
        with stays.connect() as socket:
            socket.receive()
            server.advance(1)
            server.clock.step(-HOUR)
            server.advance(30)
            socket.until(lambda view: view["seats"][1]["away"])


def test_a_game_is_not_taken_for_abandoned_during_a_short_step_forward(server):
    sweep_abandoned(server.services, days=30)
    player, *_ = server.table(4)
    server.clock.step(400 * DAY)
    server.advance(HOUR - 1)
    server.clock.step(-400 * DAY)
    assert player.view()["phase"] == "passing"


async def test_servers_that_disagree_do_not_take_turns_to_restart_a_clock(postgres):
    with closing(Database.open(postgres.new_database())) as database:
        ahead, behind = machines = [Machine(database, HOUR), Machine(database)]
        match = (opening.open_match, ["asha", "ravi", None, None], ONE_HAND, ["easy"] * 4)
        table_id = (await behind.services.tables.create(*match)).table.id
        for _ in range(6):
            await pass_time(machines, 3)
        table = (await ahead.services.tables.open(table_id)).table
    assert table.phase is not Phase.PASSING


@pytest.mark.parametrize("step", [-HOUR, HOUR])
def test_waiters_are_still_matched_and_one_who_has_gone_is_not(any_server, step):
    gone, *players = [any_server.guest() for _ in range(5)]
    for player in (gone, *players[:2]):
        queue(player)
    any_server.clock.step(step)
    any_server.advance(0)
    queue(players[2])
    assert [each["waiting"] for each in wait_in_queue(any_server, players[:3], 1)] == [3] * 3
    queue(players[3])
    assert {each["state"] for each in wait_in_queue(any_server, players, 0)} == {"matched"}
    assert standing(gone)["state"] == "waiting"


def test_a_tournament_keeps_its_pauses_and_rounds_as_long_as_they_were(server):
    club = Club(server, 1, starts_at=(server.clock.now + 60) * 1000, pause=30, timer=60)
    server.advance(60)
    assert club.hurry()["phase"] == "between"
    server.clock.step(-HOUR)
    server.advance(0)
    club.view(club.players[0])
    server.advance(30)
    assert club.view()["round"] == 2
    server.clock.step(-DAY)
    server.restart()
    server.advance(0)
    assert club.view()["ends_at"] == (server.clock.now + 600) * 1000


@pytest.mark.parametrize("step", [-400 * DAY, -DAY, 3 * DAY])
def test_there_are_daily_deals_during_a_step_and_after_it_is_undone(server, step):
    for each in (0, step, -step):
        server.clock.step(each)
        player = server.guest()
        player.table_id = player.ok("POST", "/api/daily")["id"]
        assert player.my_turn()["decision"]


def test_a_claim_of_a_job_does_not_grow_with_a_step_back(location):
    with closing(Database.open(location)) as database:
        database.transact(jobs.add, jobs.Job("test", "one"))
        claims = [
            database.transact(jobs.claim, "test", None, now, now + jobs.CLAIM_SECONDS)
            for now in (DAY, DAY - 1, DAY - 10, DAY - 10)
        ]
    assert [bool(claim) for claim in claims] == [True, False, True, False]


async def test_servers_follow_the_time_of_the_store_however_slowly_it_answers(
    monkeypatch, postgres
):
    store, stopwatches = Clock(), [Clock(), Clock()]
    stopwatches[1].now = 17
    delay = 0

    def answer(connection):
        assert store_time(connection) > 1_700_000_000
        time = store.now
        for each in (store, *stopwatches):
            each.now += delay
        return time

    monkeypatch.setattr("begum.infra.clock.store_time", answer)
    with closing(Database.open(postgres.new_database())) as database:
        clocks = [StoreClock(database, stopwatch) for stopwatch in stopwatches]
        for step, delay in [(0, 0), (0, 9), (-HOUR, 0), (DAY, 0)]:  # noqa: B007
            store.step(step)
            for clock in clocks:
                await clock.set_right()
            assert [clock() for clock in clocks] == [store.now] * 2
