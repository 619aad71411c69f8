from hypothesis import given, settings

from begum import Record, Rules
from begum.rules import is_settled
from begum.table import Phase, dealing, kinds, latecomers, moves, opening, seating
from tests.harness.hands import random_hand, rule_sets, seeds
from tests.harness.tables import PEOPLE, Room


def test_four_passes_made_at_the_same_moment_all_count():
    room = Room(4)
    chosen = [room.any_move(seat) for seat in range(4)]
    for person, move in zip(PEOPLE, chosen, strict=False):
        room.do(moves.make_move, person, move)
    assert room.table.hand.passed == tuple(tuple(sorted(move.cards)) for move in chosen)


def test_the_same_move_again_changes_nothing_however_late():
    room = Room(1)
    move = room.any_move(0)
    room.do(moves.make_move, "north", move)
    room.play_until()
    assert not room.do(moves.make_move, "north", move._replace(cards=move.cards[::-1])).events


def test_an_id_is_not_used_for_two_choices_but_two_people_may_share_one():
    room = Room(2)
    move = room.any_move(0)
    room.do(moves.make_move, "north", move)
    other = move._replace(cards=room.table.hand.holdings[0][:3])
    assert room.refusal(moves.make_move, "north", other) == "move_id_reused"
    assert room.do(moves.make_move, "east", room.any_move(1)._replace(id=move.id)).events


def test_a_double_tap_plays_one_card():
    room = Room(4, Rules(passing="none"))
    seat = room.table.hand.turn
    move = room.any_move(seat)
    room.do(moves.make_move, PEOPLE[seat], move)
    assert room.refusal(moves.make_move, PEOPLE[seat], move._replace(id="2")) == "stale_decision"


def test_nobody_moves_out_of_turn_or_for_another_seat():
    room = Room(4, Rules(passing="none"))
    move, other = room.any_move(room.table.hand.turn), PEOPLE[(room.table.hand.turn + 1) % 4]
    assert room.refusal(moves.make_move, other, move) == "not_your_turn"
    assert room.refusal(moves.make_move, other, move._replace(decision=None)) == "not_your_turn"
    assert room.refusal(moves.make_move, "fifth", move) == "not_seated"


def test_a_card_cannot_answer_for_a_pass():
    room = Room(1)
    move = room.any_move(0)
    play = move._replace(cards=move.cards[:1], is_pass=False)
    assert room.refusal(moves.make_move, "north", play) == "bad_pass"


def test_hearts_do_not_stay_broken_from_the_last_hand():
    room = Room(4, Rules(passing="none"))
    room.play_until(lambda table: table.number == 2)
    view = room.view(0)
    assert view["previous"]["broken_at"] is not None
    assert (view["hearts_broken"], view["plays"]) == (False, [])


@settings(max_examples=25)
@given(seeds, rule_sets)
def test_a_game_under_any_rules_ends_in_records_that_replay_with_their_proofs(seed, rules):
    room, endings, decisions = Room(2, rules, seed=seed), [], []
    while room.table.hand:
        if room.table.phase is Phase.PLAYING:
            decisions.append(room.table.decision(room.table.hand.turn))
        endings += room.step().endings
        assert not (room.table.phase is Phase.PLAYING and is_settled(room.table.hand.tricks))
    assert len(set(decisions)) == len(decisions)
    assert room.table.phase is Phase.OVER
    for ending in endings:
        record = Record.parse(ending.record.to_json())
        assert record.proof
        assert record.score == ending.score
    assert len({ending.record.proof.seed for ending in endings}) == len(endings)


def test_a_value_given_after_the_commitment_changes_the_deal():
    plain, mixed = Room(2, start=False), Room(2, start=False)
    commitment = mixed.view(0)["next_deal"]["commitment"]
    mixed.do(dealing.give_value, "east", commitment, "ab")
    assert not mixed.do(dealing.give_value, "east", commitment, "cd").events
    assert not mixed.do(dealing.give_value, "north", "an older one", "ef").events
    for room in (plain, mixed):
        room.do(seating.start, "north")
    assert (mixed.table.proof.commitment, mixed.table.proof.values) == (commitment, ("ab",))
    assert mixed.table.hand.dealt != plain.table.hand.dealt


def test_taking_back_undoes_my_last_play_and_then_my_pass():
    room = Room(1)
    assert room.refusal(moves.take_back, "north") == "not_allowed"
    room.play_until(lambda table: table.phase is Phase.PLAYING and table.deciders == [0])
    hand, decision = room.table.hand, room.table.decision(0)
    room.step()
    room.let_bots_move()
    room.do(moves.take_back, "north")
    assert room.table.hand == hand
    assert room.table.decision(0) not in (decision, None)
    room.do(moves.take_back, "north")
    assert (room.table.phase, room.table.deciders) == (Phase.PASSING, [0])


def test_a_game_with_a_take_back_is_assisted_and_closed_to_others():
    room = Room(1, watchers=True)
    room.play_until(lambda table: table.phase is Phase.PLAYING)
    room.do(moves.take_back, "north")
    assert room.table.assisted
    assert not kinds.may_watch(room.table)
    assert room.refusal(latecomers.ask, "east") == "table_full"


def test_nothing_is_taken_back_in_company():
    room = Room(2)
    room.play_until(lambda table: table.phase is Phase.PLAYING)
    assert room.refusal(moves.take_back, "north") == "not_allowed"


def test_a_practice_hand_goes_on_from_its_record_and_is_the_whole_game():
    room, record = Room(0), Record(random_hand(2, plays=9), 4, (1, 2, 3, 4))
    room.do(opening.open_practice, "north", 2, record, "easy")
    assert (room.table.hand, room.table.seat_of("north")) == (record.hand, 2)
    room.play_until()
    assert (room.table.phase, len(room.table.sheet)) == (Phase.OVER, 1)
