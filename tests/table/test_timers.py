from begum import Rules
from begum.table import Absence, Phase, Settings, attendance, moves, opening, seating, turns
from tests.harness.tables import Room


def run_out(room):
    room.let_bots_move()
    room.now = turns.deadline(room.table)
    turn = turns.bot_turns(room.table, room.now)[0]
    room.do(moves.make_bot_move, turn, room.any_cards(turn.seat))
    return turn


def test_a_game_with_no_timer_waits_for_ever():
    room = Room(1)
    room.let_bots_move()
    assert turns.due_at(room.table) is None
    assert not turns.bot_turns(room.table, room.now + 10**9)


def test_the_pass_has_longer_than_a_play_and_both_allow_for_the_animation():
    room = Room(4, timer=15)
    assert turns.deadline(room.table) - room.now == 42
    room.play_until(lambda table: table.phase is Phase.PLAYING)
    assert turns.deadline(room.table) - room.now == 19
    assert not turns.bot_turns(room.table, room.now + 18.9)


def test_one_seats_pass_does_not_restart_the_clock_of_the_others():
    room = Room(4, timer=15)
    deadline = turns.deadline(room.table)
    room.now += 10
    room.step()
    assert turns.deadline(room.table) == deadline


def test_medium_moves_when_time_runs_out_and_keeps_the_seat_after_two_in_a_row():
    room = Room(1, timer=30)
    assert run_out(room).level == "medium"
    assert room.table.seats[0].absence is None
    run_out(room)
    assert room.table.seats[0].absence is Absence.IDLE
    assert not room.do(attendance.reconnect, "north").events
    room.do(attendance.resume, "north")
    assert room.table.seats[0].absence is None


def test_a_move_of_ones_own_ends_the_run_of_timeouts():
    room = Room(1, timer=30)
    run_out(room)
    room.let_bots_move()
    room.step()
    run_out(room)
    assert room.table.seats[0].absence is None


def test_a_bots_move_is_dropped_if_the_owner_returned_while_it_thought():
    room = Room(2)
    room.do(attendance.leave, "north")
    turn = turns.bot_turns(room.table, room.now)[0]
    room.do(attendance.resume, "north")
    assert turn.seat == 0
    assert not room.do(moves.make_bot_move, turn, room.any_cards(0)).events


def test_someone_is_gone_after_thirty_seconds_but_only_while_another_waits():
    table = Room(2).table
    assert attendance.overdue(table, {"north": 71, "east": 100}, 100) == []
    assert attendance.overdue(table, {"north": 70, "east": 100}, 100) == ["north"]
    assert attendance.overdue(table, {"north": 0, "east": 50}, 100) == []
    assert attendance.overdue(Room(1).table, {"north": 0}, 100) == []


def test_bots_do_not_finish_a_game_for_someone_who_was_only_cut_off():
    room = Room(2)
    room.do(attendance.note_the_gone, {"north": 0, "east": room.now})
    room.do(attendance.leave, "east")
    assert turns.due_at(room.table) is None


def test_a_table_that_waits_runs_no_clock_for_someone_who_is_away():
    room = Room(2, timer=15, wait=True)
    room.play_until(lambda table: table.deciders == [0])
    room.do(attendance.note_the_gone, {"north": 0, "east": room.now})
    assert turns.due_at(room.table) is None
    room.now += 3600
    room.do(attendance.reconnect, "north")
    assert turns.deadline(room.table) > room.now + 15


def test_a_bot_plays_at_its_own_level_whoever_has_left():
    room = Room(0)
    room.do(opening.open_table, "north", Rules(), ["expert"] * 4, Settings())
    room.do(seating.start, "north")
    room.do(attendance.leave, "north")
    levels = [turn.level for turn in turns.bot_turns(room.table, room.now)]
    assert levels == ["medium", "expert", "expert", "expert"]


def test_nothing_is_due_at_a_game_that_everyone_left_but_bots_can_finish_it():
    room = Room(1, Rules(target=25))
    room.do(attendance.leave, "north")
    assert turns.due_at(room.table) is None
    room.let_bots_move()
    assert room.table.phase is Phase.OVER


def test_a_match_starts_itself_and_has_no_host():
    room = Room(0)
    room.do(opening.open_match, ["north", None, "east", None], Rules(), ["hard"] * 4)
    assert room.view(0)["host"] is None
    assert not room.do(turns.keep_time, 0).events
    room.now = turns.due_at(room.table)
    room.do(turns.keep_time, 0)
    assert room.table.phase is Phase.PASSING
