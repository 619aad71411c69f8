import pytest

from begum.features.moderation.moderator import Moderator
from begum.people.queries import Person
from begum.table import attendance, latecomers
from begum.table.events.seating import Seated
from tests.harness.members import past_games, start_match
from tests.harness.players import error_of, play_until
from tests.harness.tables import Room

ONE_HAND = {"hands": 1, "tie": "share"}


def go_again(player):
    player.table_id = player.command("again")["id"]
    return player.view()


def unfinished(player):
    return [game["id"] for game in player.ok("GET", "/api/me/tables")["tables"]]


def ids(view):
    return [seat["id"] for seat in view["seats"]]


def asking(server, host):
    latecomer = server.guest("Late")
    latecomer.table_id = host.table_id
    latecomer.command("ask")
    return latecomer


def test_a_rematch_waits_for_a_friend_who_is_still_reading_the_score(server):
    asha, ravi = server.table(2, ONE_HAND, wait=True)
    play_until([asha, ravi])
    assert go_again(asha)["seats"][1]["held"]
    with asha.connect() as socket:
        socket.next("view")
        server.advance(600)
    assert (asha.view()["has_passed"][1], unfinished(ravi)) == (False, [])
    assert (go_again(ravi)["seat"], unfinished(ravi)) == (1, [asha.table_id])


def test_someone_who_never_turns_up_has_no_game(server):
    asha, ravi, mira = server.table(3, ONE_HAND)
    play_until([asha, ravi, mira])
    go_again(asha)
    mira.command("leave")
    assert ids(asha.view()) == [asha.id, ravi.id, None, None]
    with asha.connect() as socket:
        socket.next("view")
        server.advance(30)
    assert ids(play_until([asha])) == [asha.id, None, None, None]
    assert [len(past_games(player)) for player in (asha, ravi, mira)] == [2, 1, 1]


def test_any_request_at_the_rematch_takes_the_seat_and_so_does_asking_after_leaving(server):
    asha, ravi, mira = server.table(3, ONE_HAND)
    mira.command("leave")
    play_until([asha, ravi])
    ravi.table_id = go_again(asha)["id"]
    assert (ravi.view()["seat"], go_again(mira)["seat"]) == (1, 2)
    assert not any(seat["held"] for seat in asha.view()["seats"])


@pytest.mark.usefixtures("one_hand_matches")
@pytest.mark.parametrize("asker_blocks", [False, True])
def test_no_seat_is_held_for_the_banned_the_deleted_or_across_a_block(server, asker_blocks):
    asker, other, banned, deleted = players = [server.guest() for _ in range(4)]
    start_match(server, players)
    play_until(players)
    blocker, blocked = (asker, other) if asker_blocks else (other, asker)
    blocker.ok("PUT", f"/api/me/blocks/{blocked.id}")
    Moderator(server.database, (), server.clock).ban(Person(banned.id, None))
    deleted.ok("POST", "/api/me/delete")
    assert set(ids(go_again(asker))) == {asker.id, None}
    assert other.send("again").is_success != asker_blocks


@pytest.mark.parametrize("going", ["leave", "delete"])
@pytest.mark.parametrize("admitted", [False, True])
def test_a_latecomer_can_withdraw(any_server, going, admitted):
    (asha,) = any_server.table()
    late = asking(any_server, asha)
    if admitted:
        asha.command("admit", {"person": late.id, "seat": 2})
    late.command("leave") if going == "leave" else late.ok("POST", "/api/me/delete")
    view = play_until([asha], lambda view: view["number"] == 2)
    assert (ids(view), view["askers"]) == ([asha.id, None, None, None], [])


@pytest.mark.parametrize("first", ["host", "latecomer"])
def test_a_latecomer_who_was_admitted_in_the_last_hand_is_in_the_rematch(server, first):
    (asha,) = server.table(rules=ONE_HAND)
    late = asking(server, asha)
    asha.command("admit", {"person": late.id, "seat": 2})
    play_until([asha])
    if first == "host":
        new = asha.command("again")["id"]
        assert late.ok("GET", late.at("invitation"))["next_table"] == new
    assert ids(go_again(late)) == [asha.id, None, late.id, None]


def test_a_waiter_is_offered_a_seat_in_an_open_game_with_nobody_to_ask(any_server):
    (asha,) = any_server.table(rules={"target": 50}, public=True, drop_in=True)
    any_server.table(rules={"target": 50}, public=True)
    ravi, blocked = any_server.guest(), any_server.guest()
    asha.ok("PUT", f"/api/me/blocks/{blocked.id}")
    assert blocked.ok("POST", "/api/queue")["open_table"] is None
    ravi.table_id = blocked.table_id = ravi.ok("POST", "/api/queue")["open_table"]
    assert ravi.table_id == asha.table_id
    assert error_of(blocked.send("ask")) == (409, "not_allowed")
    ravi.command("ask")
    assert ids(play_until([asha], lambda view: view["number"] == 2))[1] == ravi.id


def test_a_block_keeps_someone_from_the_blockers_public_table(server):
    (asha,), ravi = server.table(start=False, public=True), server.guest()
    asha.ok("PUT", f"/api/me/blocks/{ravi.id}")
    ravi.table_id = asha.table_id
    assert error_of(ravi.send("join")) == (409, "not_allowed")


def test_a_block_keeps_out_a_latecomer_who_had_already_asked(server):
    asha, ravi = server.table(2, public=True)
    late = asking(server, asha)
    ravi.ok("PUT", f"/api/me/blocks/{late.id}")
    assert error_of(asha.send("admit", {"person": late.id, "seat": 2})) == (409, "not_allowed")
    assert asha.command("admit", {"person": late.id, "seat": None})["askers"] == []


def test_a_game_does_not_rest_while_an_admitted_latecomer_waits_for_the_deal(server):
    (asha,) = server.table()
    late = asking(server, asha)
    asha.command("admit", {"person": late.id, "seat": 2})
    asha.command("leave")
    assert any(late.ok("GET", late.at("invitation"))["seat"] == 2 for _ in range(1000))


def test_the_askers_stay_bounded_though_a_latecomer_is_sent_back_among_them():
    room = Room(4)
    room.do(attendance.leave, "east")
    room.do(latecomers.ask, "fifth")
    room.do(latecomers.admit, "north", "fifth", 1)
    room.do(attendance.leave, "south")
    for number in range(8):
        room.do(latecomers.ask, f"early {number}")
    room.do(attendance.resume, "south")
    room.do(attendance.resume, "east")
    room.do(attendance.leave, "south")
    for number in range(20):
        room.do(latecomers.ask, f"late {number}")
    assert len(room.table.askers) == 8


def test_a_left_seat_has_one_person_though_the_first_release_dealt_the_latecomer_in():
    room = Room(2)
    room.do(attendance.leave, "east")
    room.do(lambda change: change.add(Seated(1, "fifth")))
    assert room.table.seniority == ("north", "fifth")
