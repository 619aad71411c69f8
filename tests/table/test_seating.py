import pytest

from begum import Rules
from begum.table import Refusal, attendance, opening, seating
from begum.table.codes import read_table_id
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
        (seating.remove, (0,)),
        (seating.choose_bot, (2, "hard")),
        (seating.change_settings, ({"hints": True},)),
        (seating.admit, ("fifth", 2)),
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
    room.do(attendance.cover_for_the_gone, {"north": room.now - 30, "east": room.now})
    assert room.table.host == "east"
    room.do(attendance.reconnect, "north")
    assert room.table.host == "north"


def test_a_latecomer_whom_the_host_admits_sits_down_only_at_the_next_deal():
    room = Room(1)
    room.do(seating.ask_for_seat, "east")
    assert room.view(0)["askers"] == [{"id": "east", "name": None}]
    assert room.refusal(seating.admit, "north", "east", 0) == "table_full"
    room.do(seating.admit, "north", "east", 2)
    room.play_until(lambda table: table.seat_of("east") is not None)
    assert (room.table.number, room.table.hand.passed) == (2, ((), (), (), ()))
    assert room.table.people == ("north", None, "east", None)


def test_a_declined_latecomer_gets_no_seat():
    room = Room(1, Rules(hands=2))
    room.do(seating.ask_for_seat, "east")
    room.do(seating.admit, "north", "east", None)
    room.play_until()
    assert room.table.people == ("north", None, None, None)


def test_a_public_table_always_has_a_timer():
    room = Room(1, start=False, public=True)
    room.do(seating.change_settings, "north", {"timer": None})
    assert room.table.settings.timer == 30


def test_a_handover_link_moves_the_seat_once_and_expires():
    room = Room(2)
    room.do(attendance.offer_handover, "north", "secret")
    assert room.refusal(attendance.claim_seat, "fifth", "guess") == "bad_link"
    room.do(attendance.claim_seat, "fifth", "secret")
    assert (room.table.people[0], room.table.host) == ("fifth", "fifth")
    assert room.refusal(attendance.claim_seat, "north", "secret") == "bad_link"
    room.do(attendance.offer_handover, "east", "later")
    room.now += 24 * 3600
    assert room.refusal(attendance.claim_seat, "north", "later") == "bad_link"


def test_a_rematch_keeps_the_seats_and_uses_the_seed_already_committed_to():
    room = Room(3, Rules(hands=1, tie="share"))
    assert room.refusal(opening.play_again, "east") == "game_not_over"
    room.do(attendance.leave, "south")
    room.play_until()
    promised = room.table.next_deal.commitment
    (rematch,) = room.do(opening.play_again, "east").spawned
    assert rematch.table.people == ("north", "east", None, None)
    assert rematch.table.proof.commitment == promised
    assert not room.do(opening.play_again, "north").events
    assert room.table.next_table == rematch.table.id


@pytest.mark.parametrize("typed", ["AB01C-2DEFG", "ab01c 2defg", "abOlc–2defg", "AB०१C२DEFG"])
def test_a_table_code_is_read_as_people_type_it(typed):
    assert read_table_id(typed) == "AB01C2DEFG"


@pytest.mark.parametrize("typed", ["", "AB01C", "AB01C2DEFU", "ABक1C2DEFG", "A" * 10**6])
def test_anything_else_names_no_table(typed):
    with pytest.raises(Refusal, match="no table"):
        read_table_id(typed)
