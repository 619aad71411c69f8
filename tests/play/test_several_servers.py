from concurrent.futures import ThreadPoolExecutor

import pytest

from begum.infra.limits import Limits
from tests.harness.players import error_of, play_until
from tests.harness.servers import Clock, ThreadServer


@pytest.fixture
def pair(postgres, redis):
    location, clock = postgres.new_database(), Clock()
    options = {"rate_limits": True, "limits": Limits().changed(["tables_per_person=2/60"])}
    with (
        ThreadServer(location, 1, clock, redis.url, **options) as one,
        ThreadServer(location, 2, clock, redis.url, **options) as other,
    ):
        yield one, other


def spread(pair, people, rules=None, **settings):
    players = pair[0].table(people, rules, **settings)
    for player in players[1::2]:
        player.http.base_url = pair[1].url
    return players


def test_players_on_different_servers_finish_a_game(pair):
    assert play_until(spread(pair, 3, {"hands": 1, "tie": "share"}))["winners"]


def test_passes_that_race_on_two_servers_all_count(pair):
    players = spread(pair, 4)
    views = [player.view() for player in players]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda player, view: player.move(view), players, views))
    assert {player.view()["phase"] for player in players} == {"playing"}


def test_a_move_resent_to_another_server_is_stored_once(pair):
    player = pair[0].table(4)[0]
    move = player.move_for(player.view())
    seq = player.command("moves", move)["seq"]
    player.http.base_url = pair[1].url
    assert player.command("moves", move)["seq"] == seq


def test_a_new_portrait_reaches_a_socket_on_another_server(pair):
    asha, ravi = spread(pair, 2)
    with ravi.connect() as socket:
        socket.receive()
        asha.ok("PATCH", "/api/me", {"portrait": "rose"})
        assert socket.until(lambda view: view["seats"][0]["portrait"] == "rose")


def test_without_redis_a_view_is_only_delayed(pair, redis):
    players = spread(pair, 4)
    with players[1].connect() as socket:
        socket.receive()
        redis.stop()
        players[0].move()
        pair[1].advance(0)
        assert socket.until(lambda view: view["has_passed"][0])
    redis.start()


def test_someone_connected_to_another_server_is_not_gone(pair):
    here, there = spread(pair, 2)
    with here.connect() as socket, there.connect() as other:
        socket.receive()
        other.receive()
        for _ in range(4):
            pair[1].advance(20)
            pair[0].advance(0)
        views = [socket.until(lambda view: view["seq"] >= here.view()["seq"]), *socket.heard]
        assert not any(view["seats"][1]["away"] for view in views)
        other.connection.close()
        pair[1].stop()
        pair[0].advance(31)
        assert socket.until(lambda view: view["seats"][1]["away"])


def test_another_server_takes_up_a_dead_ones_deadline(pair):
    (player,) = pair[0].table(1, timer=15)
    player.until(lambda view: sum(view["has_passed"]) == 3)
    pair[0].stop()
    pair[1].advance(45)
    player.http.base_url = pair[1].url
    assert player.until(lambda view: view["passed"])


def test_a_limit_counts_across_servers(pair):
    guest = pair[0].guest()
    guest.make_table()
    guest.make_table()
    guest.http.base_url = pair[1].url
    assert error_of(guest.http.post("/api/tables")) == (429, "rate_limited")
