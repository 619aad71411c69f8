from sqlalchemy import func, select

from begum.features.abandoned import queries as abandoned
from begum.features.abandoned.service import sweep_abandoned
from begum.features.replays import queries as replays
from tests.harness import schema
from tests.harness.players import error_of, play_until

DAY = 24 * 3600


def bots_have_passed(view):
    return all(view["has_passed"][1:])


def rows_of(server, table_id):
    def count(connection):
        queries = (
            select(func.count()).where(table.c.table_id == table_id)
            for table in (schema.events, schema.seats, schema.hands)
        )
        return sum(map(connection.scalar, queries))

    return server.database.transact(count)


def test_abandoned_games_are_kept_for_ever_unless_the_host_says_otherwise(server):
    player, *_ = server.table(people=4)
    server.advance(3650 * DAY)
    assert player.view()["phase"] == "passing"


def test_only_unfinished_games_that_nobody_has_touched_for_that_long_are_deleted(any_server):
    sweep_abandoned(any_server.services, days=30)
    [waiting] = any_server.table(start=False)
    [left] = any_server.table()
    left.until(bots_have_passed)
    touched, *_ = any_server.table(people=4)
    [finished] = any_server.table(rules={"hands": 1})
    play_until([finished])
    any_server.advance(29 * DAY)
    touched.move()
    assert left.view()["phase"] == "passing"
    open_tab = left.connect()

    any_server.advance(2 * DAY)
    for player in (waiting, left):
        assert error_of(player.http.get(player.at())) == (404, "no_table")
        assert rows_of(any_server, player.table_id) == 0
    assert open_tab.next("refused")["error"] == "not_seated"
    assert left.ok("GET", "/api/me/tables") == {"tables": []}
    assert touched.view()["passed"]
    assert len(finished.records()) == 1


def test_a_shared_hand_outlives_its_abandoned_table(any_server):
    sweep_abandoned(any_server.services, days=1)
    [player] = any_server.table()
    play_until([player], lambda view: view["number"] == 3 and bots_have_passed(view))
    link = {"table_id": player.table_id, "number": 2}
    any_server.database.transact(replays.add_link, "link", player.id, 0, **link)
    any_server.advance(2 * DAY)
    assert len(any_server.database.transact(replays.of_link, "link").hands) == 1
    assert rows_of(any_server, player.table_id) == 1


def test_a_server_that_did_not_hear_of_the_deletion_stores_nothing_more(any_server):
    [player] = any_server.table()
    line = player.connect()
    move = player.move_for(line.until(bots_have_passed))
    any_server.advance(2 * DAY)
    any_server.database.transact(abandoned.discard, any_server.clock() - DAY, 10)
    assert line.ask({"type": "move", **move})["error"] == "no_table"
    assert rows_of(any_server, player.table_id) == 0
