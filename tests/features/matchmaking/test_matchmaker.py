from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import select

from tests.harness import schema
from tests.harness.members import member, queue, standing, start_match, wait_in_queue
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer


def queued(server, count, **wishes):
    players = [server.guest(f"Guest {number}") for number in range(count)]
    for player in players:
        queue(player, **wishes)
    return players


def states(standings):
    return [each["state"] for each in standings]


def test_four_strangers_get_one_rated_public_table_with_a_timer(any_server):
    players = [any_server.guest() for _ in range(4)]
    view = start_match(any_server, players)
    assert {seat["id"] for seat in view["seats"]} == {player.id for player in players}
    assert (view["rated"], view["rules"], view["host"]) == (True, {"target": 50}, None)
    assert (view["settings"]["public"], view["settings"]["timer"]) == (True, 30)


def test_waiters_are_counted_for_their_own_game(server):
    quick, standard = queued(server, 3), queued(server, 1, game="standard")
    standings = wait_in_queue(server, quick + standard, 1)
    assert [each["waiting"] for each in standings] == [3, 3, 3, 1]
    assert quick[0].ok("GET", "/api/lobby")["waiting"] == {"standard": 1, "quick": 3}


def test_bots_are_offered_after_twenty_seconds_and_shown_as_bots(any_server):
    players = [*queued(any_server, 2), *queued(any_server, 1, people_only=True)]
    assert not wait_in_queue(any_server, players, 19)[0]["bots_offered"]
    assert error_of(players[0].http.post("/api/queue/bots")) == (409, "not_allowed")
    assert wait_in_queue(any_server, players, 1)[0]["bots_offered"]
    players[0].ok("POST", "/api/queue/bots")
    assert states(map(standing, players)) == ["matched", "matched", "waiting"]
    assert Counter(seat["kind"] for seat in players[1].view()["seats"]) == {"person": 2, "bot": 2}


def test_a_vanished_waiter_is_not_matched_and_then_drops_out(server):
    (vanished,) = queued(server, 1)
    server.advance(9)
    others = queued(server, 3)
    assert [(each["state"], each["waiting"]) for each in wait_in_queue(server, others, 0)] == [
        ("waiting", 3)
    ] * 3
    wait_in_queue(server, others, 52)
    assert standing(vanished)["state"] == "idle"


def test_leaving_the_queue_too_late_says_where_the_seat_is(server):
    (early,) = queued(server, 1)
    assert early.ok("DELETE", "/api/queue")["state"] == "idle"
    late = queued(server, 4)
    server.advance(0)
    assert late[0].ok("DELETE", "/api/queue")["table"] == standing(late[1])["table"] is not None


def test_joining_again_keeps_the_place_in_the_queue_and_then_the_seat(server):
    (player,) = queued(server, 1)
    wait_in_queue(server, [player], 7)
    assert queue(player)["waited"] == 7
    queued(server, 3)
    table = wait_in_queue(server, [player], 0)[0]["table"]
    assert queue(player, "standard")["table"] == table is not None


def test_the_queue_survives_a_restart(server):
    players = queued(server, 3)
    server.restart(downtime=2)
    assert states(wait_in_queue(server, players + queued(server, 1), 0)) == ["matched"] * 4


def test_a_far_rating_is_matched_only_after_a_wait(server):
    strong = member(server, "Strong")
    server.database.transact(lambda store: store.execute(schema.accounts.update(), {"mu": 35}))
    queue(strong)
    players = [strong, *queued(server, 3)]
    assert states(wait_in_queue(server, players, 1)) == ["waiting"] * 4
    assert states(wait_in_queue(server, players, 5)) == ["matched"] * 4


@pytest.mark.parametrize("blocker", [0, 3])
def test_a_block_keeps_two_people_apart_whoever_came_first(server, blocker):
    players = [server.guest() for _ in range(4)]
    players[blocker].ok("PUT", f"/api/me/blocks/{players[3 - blocker].id}")
    for player in players:
        queue(player)
    assert states(wait_in_queue(server, players, 30)) == ["waiting"] * 4
    players[1].ok("POST", "/api/queue/bots")
    assert sorted(states(map(standing, (players[0], players[3])))) == ["matched", "waiting"]


@pytest.mark.usefixtures("one_hand_matches")
def test_someone_who_keeps_leaving_waits_longer_until_a_day_has_passed(server):
    leaver, others = server.guest(), [server.guest() for _ in range(3)]
    start_match(server, [leaver, *others])
    leaver.command("leave")
    assert queue(leaver)["delay"] == 0
    start_match(server, [leaver])
    leaver.command("leave")
    # The first game is still going on, and the second is over.
    leaver.until(lambda view: view["phase"] == "over")
    assert queue(leaver)["delay"] == 60
    players = [leaver, *queued(server, 3)]
    assert states(wait_in_queue(server, players, 59)) == ["waiting"] * 4
    leaver.ok("DELETE", "/api/queue")
    server.clock.now += 24 * 3600
    assert queue(leaver)["delay"] == 0


def join_all_at_once(servers, count):
    """Each taps twice, and the load balancer may send the second tap elsewhere."""
    players = []
    for number in range(count):
        players.append(player := servers[number % len(servers)].guest())
        # On a busy machine, an idle connection could be used just as the server times it out.
        player.http.get("/healthz", headers={"connection": "close"})
    all_are_ready = Barrier(count)

    def join(player):
        all_are_ready.wait(60)
        queue(player)
        player.ok("POST", f"{servers[0].url}/api/queue", {"game": "quick"})
        return player.id

    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(join, players))


def assert_one_seat_each(servers, people):
    def rows(table):
        return servers[0].database.transact(lambda store: store.execute(select(table)).all())

    with ThreadPoolExecutor() as threads:
        # Servers that reach for the same four may both let go, and then need another round.
        for _ in range(10):
            if any(ticket.table_id is None for ticket in rows(schema.tickets)):
                list(threads.map(lambda server: server.advance(0), servers))
    seats = rows(schema.seats)
    assert sorted(seat.person_id for seat in seats) == sorted(people)
    assert set(Counter(seat.table_id for seat in seats).values()) == {4}
    assert {(each.person_id, each.table_id) for each in rows(schema.tickets)} == {
        (seat.person_id, seat.table_id) for seat in seats
    }


def test_two_hundred_who_join_at_once_each_get_exactly_one_seat(server):
    assert_one_seat_each([server], join_all_at_once([server], 200))


def test_two_servers_on_one_queue_seat_nobody_twice(postgres):
    location = postgres.new_database()
    with ThreadServer(location) as one, ThreadServer(location, 2, one.clock) as other:
        people = join_all_at_once([one, other], 40)
        assert_one_seat_each([one, other], people)
