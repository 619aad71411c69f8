"""How far a take-back goes."""

from hypothesis import given, settings
from hypothesis import strategies as st

from begum import Record
from begum.rules import Direction, names
from begum.table import Phase, moves, opening, view
from begum.table.events.play import TookBack
from tests.harness.hands import random_hand, rule_sets, seeds
from tests.harness.tables import Room

ZEROS = (0, 0, 0, 0)


def practice(record, seat=0, **options):
    room = Room(0)
    room.do(lambda change: opening.open_practice(change, "north", seat, record, "easy", **options))
    return room


def offered(room, seat=0):
    cards = view.cards_view(room.table, seat)
    return cards["may_take_back"], list(cards["last_choice"])


def test_a_practice_hand_is_never_taken_back_past_its_start():
    record = Record(random_hand(2, direction=Direction.LEFT, plays=9), None, ZEROS)
    seat = record.hand.turn
    room = practice(record, seat)
    for _ in range(2):
        assert offered(room, seat) == (False, [])
        assert room.refusal(moves.take_back, "north") == "not_allowed"
        room.do(moves.make_move, "north", room.any_move(seat))
        room.let_bots_move()
        room.do(moves.take_back, "north")
        assert room.table.hand == record.hand


def test_a_pass_is_taken_back_in_practice_only_if_it_was_made_there():
    record = Record(random_hand(2, direction=Direction.LEFT, plays=0), None, ZEROS)
    assert offered(practice(record)) == (False, [])

    room = practice(record, pass_again=True)
    move = room.any_move(0)
    room.do(moves.make_move, "north", move)
    assert offered(room) == (True, names(sorted(move.cards)))
    room.do(moves.take_back, "north", move.cards[::-1])
    assert (room.table.phase, offered(room)) == (Phase.PASSING, (False, []))


def test_a_stored_take_back_past_the_start_still_happens_and_moves_the_start():
    room = practice(Record(random_hand(2, direction=Direction.LEFT, plays=9), None, ZEROS))
    room.do(lambda change: change.add(TookBack(0, None)))
    assert (room.table.phase, room.table.deciders) == (Phase.PASSING, [0])
    room.do(moves.make_move, "north", room.any_move(0))
    room.play_until(lambda table: len(table.hand.plays) == 4)
    for phase in (Phase.PLAYING, Phase.PASSING):
        room.do(moves.take_back, "north")
        assert room.table.phase is phase


@settings(max_examples=15)
@given(rule_sets, seeds, st.sampled_from([Direction.NONE, Direction.LEFT]))
def test_a_choice_goes_back_once_with_the_forced_cards_after_it(rules, seed, way):
    room = practice(
        Record(random_hand(seed, rules, way, plays=0), None, (0,) * rules.players), pass_again=True
    )
    choices = []
    while room.table.phase is not Phase.OVER:
        before, move = room.table, room.any_move(0) if room.table.decision(0) else None
        if move is None:
            room.let_bots_move()
            continue
        assert offered(room)[1] == (names(sorted(choices[-1][1])) if choices else [])
        last = before, list(choices)
        if move.is_pass or len(before.hand.legal_plays()) > 1:
            choices.append((before.hand, move.cards))
        room.do(moves.make_move, "north", move)

    room.table, choices = last
    for hand, cards in reversed(choices):
        room.do(moves.take_back, "north", cards)
        assert room.table.hand == hand
        refusal = "stale_decision" if offered(room)[0] else "not_allowed"
        assert room.refusal(moves.take_back, "north", cards) == refusal
