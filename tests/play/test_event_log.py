import asyncio
from random import Random

import pytest

from begum import Rules
from begum.infra.database import Database
from begum.play import projections
from begum.play.event_log import Conflict, EventLog, events_after
from begum.table import Change, Settings, Table, opening, seating
from tests.harness.tables import Room


@pytest.fixture
def database(location):
    database = Database.open(location)
    yield database
    database.close()


def opened(table_id, started=False):
    change = Change(Table(table_id), 1000, Random(1))
    opening.open_table(change, "north", Rules(), ["easy"] * 4, Settings())
    if started:
        seating.start(change, "north")
    return change


async def test_a_stored_game_replays_to_the_same_table(database):
    log, room = EventLog(database), Room(0)
    rules = Rules(players=5, hands=2, tie="share")
    await log.append(room.do(opening.open_table, "north", rules, ["easy"] * 5, Settings()))
    await log.append(room.do(seating.start, "north"))
    while room.table.hand:
        room.now += 0.1
        await log.append(room.step())
    table = Table(room.table.id)
    for _, at, event in await database.read(events_after, table.id):
        table = event.happen(table, at)
    assert table == room.table
    assert len(await database.read(projections.records, table.id)) == 2


async def test_one_tables_conflict_does_not_fail_the_others_in_its_commit(database):
    log = EventLog(database)
    await log.append(opened("C"))
    batch = [log.append(opened(table_id)) for table_id in "ABCDE"]
    results = await asyncio.gather(*batch, return_exceptions=True)
    assert [isinstance(result, Conflict) for result in results] == [
        False,
        False,
        True,
        False,
        False,
    ]
    assert sorted(await database.read(projections.unfinished, "north", 10)) == list("ABCDE")


async def test_a_change_is_stored_with_its_other_writes_or_not_at_all(database):
    def call_it_off(connection):
        raise Conflict

    with pytest.raises(Conflict):
        await EventLog(database).append(opened("A"), call_it_off)
    assert await database.read(events_after, "A") == []


async def test_due_work_is_claimed_by_one_server_until_the_claim_lapses(database):
    log = EventLog(database)
    await asyncio.gather(log.append(opened("A", started=True)), log.append(opened("B")))
    claims = [
        database.write(projections.claim_due, projections.overdue(1001), 1001, 10) for _ in range(4)
    ]
    assert sorted(await asyncio.gather(*claims)) == [[], [], [], ["A"]]
    assert await database.write(projections.claim_due, projections.overdue(1003), 1003, 10) == ["A"]
