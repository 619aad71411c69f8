"""Tables that play the same deals as others."""

import pytest

from begum.rules import STANDARD, Proof, Rules
from begum.table import (
    Absence,
    Phase,
    attendance,
    dealing,
    duplicate,
    handover,
    latecomers,
    moves,
    rematch,
    seating,
    turns,
)
from begum.table.state import Day
from tests.harness.duplicate import DATE, ROUND, SEEDS
from tests.harness.tables import PEOPLE, Room

DAY = Day(DATE, True, 2000)
BOTH = pytest.mark.parametrize("what", [DAY, ROUND], ids=["daily", "round"])


def room_for(what, people=1, rules=STANDARD, hands=2, seed=1, timer=None):
    room = Room(0, seed=seed)
    seats = [*PEOPLE[:people], *[None] * (rules.players - people)]
    room.do(
        duplicate.open_table, what, seats, rules, ["hard"] * rules.players, SEEDS[:hands], timer
    )
    return room


def levels_due(room):
    return {turn.seat: turn.level for turn in turns.bot_turns(room.table, room.now)}


def deals_of(room):
    return [event.cards for _, event in room.log if event.kind == "dealt"]


@pytest.mark.parametrize("house", [{}, {"players": 3}, {"players": 5}, {"teams": True}], ids=str)
def test_every_table_plays_all_the_same_deals_whatever_the_target(house):
    rules = Rules.parse(house | {"target": 25, "exact_target_halves": True, "moon": "auto"})
    one, other = (room_for(ROUND, seed, rules, hands=4, seed=seed) for seed in (1, 2))
    for room in (one, other):
        room.play_until()
        assert (room.table.phase, len(room.table.sheet)) == (Phase.OVER, 4)
    assert deals_of(one) == deals_of(other)
    assert len({tuple(deal) for deal in deals_of(one)}) == 4


def test_a_tie_is_shared_and_no_hand_is_added():
    for seed in range(40):
        room = room_for(ROUND, 4, hands=1, seed=seed)
        room.play_until()
        totals, view = room.table.totals, room.view(0)
        if len(lowest := [at for at in range(4) if totals[at] == min(totals)]) > 1:
            assert (view["number"], list(view["winners"])) == (1, lowest)
            assert [view["places"][at] for at in lowest] == [1] * len(lowest)
            return
    pytest.fail("no tie was played")


@BOTH
def test_entropy_changes_no_deal(what):
    plain, stirred = room_for(what), room_for(what)
    next_commitment = Proof(SEEDS[1]).commitment
    stirred.do(dealing.give_value, "north", next_commitment, "f" * 32)
    assert stirred.view(0)["next_deal"] is None
    plain.play_until(), stirred.play_until()
    assert deals_of(plain) == deals_of(stirred)


@BOTH
def test_there_is_no_help_no_rating_and_no_way_to_another_seat_or_try(what):
    room = room_for(what)
    room.play_until(lambda table: len(table.hand.plays) > 4)
    view = room.view(0)
    assert [key for key in ("may_hint", "may_take_back", "may_give_up", "rated") if view[key]] == []
    assert room.refusal(moves.take_back, "north") == "not_allowed"
    assert room.refusal(attendance.give_up, "north") == "not_allowed"
    assert room.refusal(handover.offer, "north", "code", handover.Giver()) == "not_allowed"
    assert room.refusal(seating.change_settings, "north", {"watchers": True}) == "not_host"
    assert room.refusal(seating.choose_bot, "north", 1, "easy") == "not_host"
    assert room.refusal(seating.join, "east") == "game_started"
    assert room.refusal(latecomers.ask, "east") == "table_full"
    room.play_until()
    assert room.refusal(rematch.open_rematch, "north") == "not_allowed"


def test_a_bot_meets_a_hand_alike_whatever_came_before_it():
    rooms = [room_for(DAY, seed=seed) for seed in (1, 2)]
    for room in rooms:
        room.play_until(lambda table: table.number == 2)
    assert rooms[0].table.totals != rooms[1].table.totals
    given = {(turns.position_of(r.table, 1), turns.bot_seed(r.table, r.chance)) for r in rooms}
    assert len(given) == 1


def test_no_bot_plays_for_someone_who_leaves_a_days_game():
    room = room_for(DAY)
    room.do(attendance.leave, "north")
    room.now += 10**6
    assert 0 not in levels_due(room)
    assert turns.due_at(room.table) is None


def test_medium_covers_in_a_round_however_the_seat_fell_empty():
    room = room_for(ROUND, 4, timer=15)
    room.do(attendance.leave, "north")
    room.do(attendance.go_away, 1, Absence.GONE)
    room.do(duplicate.dismiss, "south")
    room.now += 100
    assert levels_due(room) == dict.fromkeys(range(4), "medium")
    assert room.refusal(attendance.resume, "south") == "not_seated"


@pytest.mark.parametrize("timer", [None, 30])
@pytest.mark.parametrize("how", ["hurried", "left", "gone"])
def test_bots_finish_a_round_that_is_ended_or_deserted(how, timer):
    room = room_for(ROUND, 4, timer=timer)
    if how == "hurried":
        move = room.any_move(0)
        room.do(duplicate.hurry)
        assert room.view(0)["decision"] is None
        assert room.refusal(moves.make_move, "north", move) == "stale_decision"
    else:
        for seat in range(4):
            room.do(attendance.go_away, seat, Absence(how))
    assert turns.due_at(room.table) == room.now
    assert set(levels_due(room).values()) == {"medium"}
    room.let_bots_move()
    assert room.table.phase is Phase.OVER
