import pytest

from begum import Rules
from begum.table import Refusal, attendance, handover, latecomers, rematch, seating
from begum.table.codes import read_table_id
from begum.table.handover import Giver
from tests.harness.tables import Room


def test_friends_take_the_seats_in_order_until_the_table_is_full():
    room = Room(4, start=False)
    assert room.table.people == ("north", "east", "south", "west")
    assert room.refusal(seating.join, "fifth") == "table_full"
    assert not room.do(seating.join, "south").events


def test_nobody_joins_a_running_game_to_see_a_bots_cards():
    assert Room(1).refusal(seating.join, "east") == "game_started"


@pytest.mark.parametrize(
    ("command", "args"),
    [
        (seating.start, ()),
        (seating.swap, (0, 1)),
        (seating.shuffle, ()),
        (seating.remove, (0,)),
        (seating.choose_bot, (2, "hard")),
        (seating.change_settings, ({"hints": True},)),
        (latecomers.admit, ("fifth", 2)),
    ],
)
def test_only_the_host_arranges_the_table(command, args):
    room = Room(2, start=False)
    assert room.refusal(command, "east", *args) == "not_host"
    assert room.refusal(command, "fifth", *args) == "not_seated"


def test_the_host_chooses_who_sits_with_whom():
    room = Room(2, Rules(teams=True), start=False)
    room.do(seating.swap, "north", 1, 2)
    assert room.table.people == ("north", None, "east", None)
    assert room.refusal(seating.swap, "north", 1, -1) == "bad_request"
    room.do(seating.start, "north")
    assert room.refusal(seating.swap, "north", 1, 2) == "game_started"


def test_a_removed_player_cannot_come_straight_back():
    room = Room(2, start=False)
    room.do(seating.remove, "north", 1)
    assert room.refusal(seating.join, "east") == "not_allowed"


def test_the_hosts_role_moves_on_when_the_host_leaves():
    room = Room(3, start=False)
    room.do(attendance.leave, "north")
    room.do(seating.start, "east")
    assert (room.table.people, room.table.number) == ((None, "east", "south", None), 1)


def test_the_hosts_role_moves_while_the_host_is_gone_and_comes_back():
    room = Room(2, start=False)
    room.do(attendance.note_the_gone, {"north": room.now - 30, "east": room.now})
    assert room.table.host == "east"
    room.do(attendance.reconnect, "north")
    assert room.table.host == "north"


def test_a_latecomer_whom_the_host_admits_sits_down_only_at_the_next_deal():
    room = Room(1)
    room.do(latecomers.ask, "east")
    assert room.view(0)["askers"] == [{"id": "east", "name": None}]
    assert room.refusal(latecomers.admit, "north", "east", 0) == "table_full"
    room.do(latecomers.admit, "north", "east", 2)
    room.play_until(lambda table: table.seat_of("east") is not None)
    assert (room.table.number, room.table.hand.passed) == (2, ((), (), (), ()))
    assert room.table.people == ("north", None, "east", None)


def test_a_declined_latecomer_gets_no_seat():
    room = Room(1, Rules(hands=2))
    room.do(latecomers.ask, "east")
    room.do(latecomers.admit, "north", "east", None)
    room.play_until()
    assert room.table.people == ("north", None, None, None)


def test_a_public_table_always_has_a_timer():
    room = Room(1, start=False, public=True)
    room.do(seating.change_settings, "north", {"timer": None})
    assert room.table.settings.timer == 30


def test_a_handover_link_moves_the_seat_once_and_expires():
    room = Room(2)
    givers = dict.fromkeys(["north", "east", "fifth"], Giver())
    room.do(handover.offer, "north", "secret", Giver())
    assert room.refusal(handover.claim, "fifth", "guess", givers) == "bad_link"
    room.do(handover.claim, "fifth", "secret", givers)
    assert (room.table.people[0], room.table.host) == ("fifth", "fifth")
    assert room.refusal(handover.claim, "north", "secret", givers) == "bad_link"
    room.do(handover.offer, "east", "later", Giver())
    room.now += 24 * 3600
    assert room.refusal(handover.claim, "north", "later", givers) == "bad_link"


def test_a_shuffle_can_give_every_order_of_the_seats():
    room, orders = Room(4, start=False), set()
    for _ in range(200):
        orders.add(room.do(seating.shuffle, "north").table.people)
    assert len(orders) == 24


def test_a_seat_that_its_owner_left_goes_to_a_fifth_person_unless_the_owner_is_back_first():
    for owner_returns in (False, True):
        room = Room(4)
        assert room.refusal(latecomers.ask, "fifth") == "table_full"
        room.do(attendance.leave, "south")
        room.do(latecomers.ask, "fifth")
        room.do(latecomers.admit, "north", "fifth", 2)
        if owner_returns:
            room.do(attendance.resume, "south")
        room.play_until(lambda table: table.number == 2)
        assert room.table.people[2] == ("south" if owner_returns else "fifth")
        assert room.table.askers == (("fifth",) if owner_returns else ())


@pytest.mark.parametrize("changes", [{"public": False}, {"timer": 60}, {"timer": None}])
def test_the_start_fixes_a_public_games_terms(changes):
    room = Room(2, public=True, timer=15)
    assert room.refusal(seating.change_settings, "north", changes) == "not_allowed"
    assert not room.do(seating.change_settings, "north", {"public": True, "timer": 15}).events


def test_a_rematch_keeps_the_seats_and_uses_the_seed_already_committed_to():
    room = Room(3, Rules(hands=1, tie="share"))
    assert room.refusal(rematch.open_rematch, "east") == "game_not_over"
    room.do(attendance.leave, "south")
    room.play_until()
    promised = room.table.next_deal.commitment
    (new,) = room.do(rematch.open_rematch, "east").spawned
    assert new.table.people == (None, "east", None, None)
    assert [seat.person for seat in new.table.seats if seat.is_held] == ["north"]
    assert new.table.proof.commitment == promised
    assert not room.do(rematch.open_rematch, "north").events
    assert room.table.next_table == new.table.id


@pytest.mark.parametrize("typed", ["AB01C-2DEFG", "ab01c 2defg", "abOlc–2defg", "AB०१C२DEFG"])
def test_a_table_code_is_read_as_people_type_it(typed):
    assert read_table_id(typed) == "AB01C2DEFG"


@pytest.mark.parametrize("typed", ["", "AB01C", "AB01C2DEFU", "ABक1C2DEFG", "A" * 10**6])
def test_anything_else_names_no_table(typed):
    with pytest.raises(Refusal, match="no table"):
        read_table_id(typed)
