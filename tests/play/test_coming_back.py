"""Reloads, lost networks and restarts, on each kind of database."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from begum import Record
from begum.play.heartbeats import ROUNDS
from tests.harness.players import error_of, play_until


def test_people_and_bots_finish_a_game_whose_records_replay(any_server):
    players = any_server.table(2, {"target": 30})
    view = play_until(players)
    records = [Record.parse(fields) for fields in players[1].records()]
    assert [record.number for record in records] == list(range(1, view["number"] + 1))
    assert list(records[-1].score.winners) == view["winners"] != []
    assert records[-1].proof.commitment == view["previous"]["commitment"]


def test_people_who_join_at_once_get_one_seat_each_or_full(any_server):
    (host,) = any_server.table(start=False)
    guests = [any_server.guest() for _ in range(8)]
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda guest: guest.http.post(host.at("join")), guests))
    assert sorted(answer.json()["seat"] for answer in answers if answer.is_success) == [1, 2, 3]
    assert {error_of(answer) for answer in answers if answer.is_error} == {(409, "table_full")}


def test_passes_sent_at_the_same_moment_all_count(any_server):
    players = any_server.table(4)
    views = [player.view() for player in players]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda player, view: player.move(view), players, views))
    assert [player.view()["passed"] for player in players] == [view["legal"][:3] for view in views]


def test_a_restart_loses_nothing_and_a_resent_move_doubles_nothing(any_server):
    players = any_server.table(4)
    move = players[0].move_for(players[0].view())
    players[0].command("moves", move)
    play_until(players, lambda view: len(view["plays"]) == 6)
    before = [player.view() for player in players]
    any_server.restart()
    assert players[0].command("moves", move) == before[0]
    assert [player.view() for player in players] == before


def test_a_restart_gives_back_the_time_that_it_took(any_server):
    players = any_server.table(4, timer=15)
    any_server.restart(downtime=600)
    view = players[0].until(lambda view: view["deadline"] > view["now"])
    assert view["deadline"] - view["now"] == 42_000
    assert not any(view["has_passed"])


def test_a_restarted_server_finds_a_stored_deadline_with_nobody_connected(any_server):
    timed, untimed = any_server.table(4, timer=15)[0], any_server.table(4)[0]
    any_server.restart(downtime=50)
    any_server.advance(0)
    assert timed.table_id in any_server.services.tables.live
    assert untimed.table_id not in any_server.services.tables.live


def test_a_bot_covers_after_thirty_seconds_until_the_player_returns(any_server):
    waiting, gone = any_server.table(2)
    with waiting.connect() as socket:
        socket.until(lambda view: sum(view["has_passed"]) == 2)
        any_server.advance(29)
        assert not waiting.view()["seats"][1]["away"]
        any_server.advance(1)
        assert socket.until(lambda view: view["has_passed"][1])["seats"][1]["away"]
        assert not gone.view()["seats"][1]["away"]


def test_the_thirty_seconds_start_only_when_someone_is_waiting(server):
    host, friend = server.table(2)
    server.advance(3600)
    with friend.connect() as socket:
        socket.receive()
        server.advance(20)
        assert friend.view()["host"] == 0
        server.advance(10)
        assert friend.view()["host"] == 1
    assert not host.view()["seats"][0]["away"]


def test_a_program_that_polls_is_present(server):
    waiting, polling = server.table(2)
    with waiting.connect():
        for _ in range(4):
            server.advance(20)
            assert not waiting.view()["seats"][1]["away"]
            polling.view()


def test_an_old_sockets_close_does_not_mark_the_player_gone(server):
    waiting, player = server.table(2)
    with waiting.connect(), player.connect() as old, player.connect() as new:
        old.receive()
        new.receive()
        old.connection.close()
        server.advance(60)
        assert not waiting.view()["seats"][1]["away"]


def test_two_tabs_both_work(server):
    (player,) = server.table()
    with player.connect() as one, player.connect() as other:
        move = player.move_for(one.until(lambda view: view["decision"]))
        assert one.ask({"type": "move", **move}) == {"type": "ack", "id": move["id"]}
        assert other.until(lambda view: view["passed"])["passed"] == move["pass"]


def test_a_game_against_bots_leaves_memory_and_waits_for_ever(any_server):
    (player,) = any_server.table()
    before = player.until(lambda view: sum(view["has_passed"]) == 3)
    for _ in range(3):
        any_server.advance(365 * 24 * 3600)
    assert not any_server.services.tables.live
    assert player.my_turn() == before
    assert [game["my_turn"] for game in player.ok("GET", "/api/me/tables")["tables"]] == [True]


def heartbeat(server):
    for _ in range(ROUNDS):
        server.run(server.app.state.heartbeats.beat())


def test_a_silent_socket_is_pinged_and_then_dropped(server):
    (player,) = server.table(start=False)
    with player.connect("?heartbeat=1") as silent, player.connect("?heartbeat=1") as alive:
        silent.receive()
        alive.receive()
        for _ in range(3):
            heartbeat(server)
            heartbeat(server)
            assert alive.next("ping")["seq"] == silent.view["seq"]
            alive.send({"type": "pong"})
            alive.send({"type": "sync"})
            alive.next("view")
        with pytest.raises(ConnectionClosed):
            silent.next("nothing else")
    assert [message["type"] for message in silent.heard] == ["view", "ping", "ping", "ping"]


def test_the_thirty_seconds_include_the_silence_of_a_dead_socket(server):
    waiting, lost = server.table(2)
    with waiting.connect() as socket, lost.connect("?heartbeat=1") as silent:
        socket.receive()
        silent.receive()
        server.clock.now += 20
        for _ in range(5):
            heartbeat(server)
        with pytest.raises(ConnectionClosed):
            silent.next("nothing else")
        server.advance(9)
        assert not waiting.view()["seats"][1]["away"]
        server.advance(1)
        assert waiting.view()["seats"][1]["away"]


def test_a_socket_in_use_is_not_pinged(server):
    (player,) = server.table(start=False)
    with player.connect("?heartbeat=1") as socket:
        for _ in range(6):
            assert socket.receive()["type"] == "view"
            heartbeat(server)
            socket.send({"type": "sync"})


def test_a_private_link_moves_the_seat_and_the_old_device_is_told(any_server):
    old, _ = any_server.table(2)
    new, cards = any_server.guest(), old.view()["hand"]
    new.table_id = old.table_id
    with old.connect() as socket:
        assert new.command("claim", {"code": old.command("handover")["code"]}) == {"seat": 0}
        assert socket.next("refused")["error"] == "not_seated"
    assert (new.view()["hand"], new.view()["seats"][0]["name"]) == (cards, "Guest 0")


def test_everyone_who_asks_to_play_again_gets_the_same_new_table(any_server):
    players = any_server.table(2, {"hands": 1, "tie": "share"})
    play_until(players)
    assert players[0].ok("GET", "/api/me/tables") == {"tables": []}
    with ThreadPoolExecutor(2) as pool:
        (rematch,) = set(pool.map(lambda player: player.command("again")["id"], players))
    for player in players:
        player.table_id = rematch
    assert play_until(players)["winners"]


def test_a_new_name_reaches_the_table(any_server):
    host, friend = any_server.table(2, start=False)
    with host.connect() as socket:
        socket.receive()
        friend.ok("PATCH", "/api/me", {"name": "<b>आशा</b>"})
        assert socket.next("view")["seats"][1]["name"] == "<b>आशा</b>"
