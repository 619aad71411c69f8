"""While servers are upgraded one at a time, an older one meets what a newer one wrote."""

import json

import pytest
from sqlalchemy import func, select

from tests.harness import schema
from tests.harness.members import PASSWORD, member, queue, start_match
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer

UNREADABLE = (503, "table_unreadable")
FROM_THE_FUTURE = {
    "field": ("came_back", 1, '{"seat": 0, "mood": "glad"}'),
    "setting": ("settings_changed", 1, '{"settings": {"confetti": true}}'),
    "kind": ("confetti_thrown", 1, "{}"),
    "version": ("came_back", 2, '{"seat": 0}'),
    "damage": ("came_back", 1, '{"se'),
}


def append(server, table_id, what):
    def write(connection):
        events = schema.events
        last = select(func.max(events.c.seq)).where(events.c.table_id == table_id)
        row = (table_id, connection.scalar(last) + 1, server.clock(), *FROM_THE_FUTURE[what])
        connection.execute(events.insert().values(row))

    server.database.transact(write)


@pytest.mark.parametrize("what", FROM_THE_FUTURE)
def test_an_unreadable_table_is_refused_and_harms_nothing_else(server, caplog, what):
    asha, ravi = member(server, "Asha"), member(server, "Ravi")
    good, bad = asha.make_table(), asha.make_table()
    append(server, bad, what)
    server.restart()

    assert error_of(asha.http.get(asha.at())) == UNREADABLE
    assert f"Table {bad} cannot be read" in caplog.text
    assert [game["id"] for game in asha.ok("GET", "/api/me/tables")["tables"]] == [good]
    asha.ok("PATCH", "/api/me", {"name": "Asha Devi"})
    assert asha.ok("GET", "/api/me/data")["name"] == "Asha Devi"
    asha.ok("POST", "/api/me/delete", {"password": PASSWORD})
    server.restart()
    ravi.ok("POST", "/api/account/sign-out")
    server.guest().ok("POST", "/api/me/delete")


def test_an_unreadable_match_does_not_keep_its_player_out_of_the_queue(server, caplog):
    asha = server.guest()
    start_match(server, [asha])
    asha.my_turn()
    append(server, asha.table_id, "kind")
    server.restart()
    assert queue(asha)["state"] == "waiting"
    server.advance(100)  # its turn timer runs out
    caplog.clear()
    server.advance(10)
    assert caplog.text.count("cannot be read") <= 1


def test_players_are_sent_to_find_another_server_when_their_table_becomes_unreadable(postgres):
    with ThreadServer(postgres.new_database()) as server:
        (asha,) = server.table(start=False)
        socket = asha.connect()
        socket.next("view")
        append(server, asha.table_id, "setting")
        server.advance(0)
        assert socket.next("refused")["error"] == "table_unreadable"


def test_an_event_leaves_out_what_has_its_default(server):
    (asha,) = server.table(start=False, hints=True)
    first = select(schema.events.c.data).filter_by(table_id=asha.table_id, seq=1)
    opened = json.loads(server.database.transact(lambda store: store.scalar(first)))
    assert opened == {"rules": {}, "settings": {"hints": True}, "bots": ["easy"] * 4}
