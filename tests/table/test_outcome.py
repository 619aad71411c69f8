from operator import attrgetter
from random import Random

import pytest

from begum.rules import PRESETS, QUEEN_OF_SPADES, STANDARD
from begum.table import (
    Change,
    Phase,
    Settings,
    Table,
    attendance,
    handover,
    latecomers,
    moves,
    opening,
    seating,
    turns,
)
from begum.table.dealing import deal
from begum.table.handover import Giver
from begum.table.outcome import outcome_of
from begum.table.standings import places

PEOPLE = ["asha", "ravi", "meena", "dev"]


def matched():
    change = Change(Table("T"), 0, Random(1))
    opening.open_match(change, PEOPLE, PRESETS["quick"], ["medium"] * 4)
    deal(change)
    return change


def hosted(rules=PRESETS["quick"], guests=0):
    change = Change(Table("T"), 0, Random(2))
    opening.open_table(change, "asha", rules, ["easy"] * rules.players, Settings())
    for guest in range(guests):
        seating.join(change, f"guest {guest}")
    seating.start(change, "asha")
    return change


def play(change, until=lambda table: False):
    while (table := change.table).phase is not Phase.OVER and not until(table):
        seat, hand = table.deciders[0], table.hand
        cards = hand.legal_plays()[-1:] if hand.tricks else hand.holdings[seat][:3]
        if turn := next((each for each in turns.bot_turns(table, 0) if each.seat == seat), None):
            moves.make_bot_move(change, turn, cards)
        else:
            move = moves.Move(str(table.seq), table.decision(seat), cards, not hand.tricks)
            moves.make_move(change, table.people[seat], move)
    return outcome_of(table, change.events).results if table.phase is Phase.OVER else None


def in_hand(number):
    return lambda table: table.number == number


@pytest.mark.parametrize(
    ("rules", "totals", "quitters", "expected"),
    [
        (STANDARD, [40, 101, 66, 53], [], [1, 4, 3, 2]),
        (STANDARD, [40, 101, 53, 53], [], [1, 4, 2, 2]),
        (STANDARD, [40, 101, 66, 53], [0], [4, 3, 2, 1]),
        (STANDARD, [40, 101, 66, 53], [0, 3], [4, 2, 1, 4]),
        (PRESETS["partners"], [60, 104, 60, 104], [], [1, 2, 1, 2]),
        (PRESETS["partners"], [60, 104, 60, 104], [0], [2, 2, 1, 2]),
    ],
)
def test_places_go_by_total_with_quitters_last(rules, totals, quitters, expected):
    assert places(rules, totals, quitters) == expected


@pytest.mark.parametrize("preset", ["quick", "three_players", "five_players", "partners"])
def test_the_counts_agree_with_the_rule_book(preset):
    change = hosted(PRESETS[preset], guests=PRESETS[preset].players - 1)
    results = play(change)
    mine, endings = results[0], change.endings
    assert (mine.person, mine.total, mine.hands) == ("asha", change.table.totals[0], len(endings))
    assert mine.points == sum(ending.score.points[0] for ending in endings)
    assert mine.moons == sum(0 in ending.score.moon for ending in endings)
    for seat, result in enumerate(results):
        taken = [ending.record.hand.tricks.taken(seat) for ending in endings]
        assert result.queens == sum(QUEEN_OF_SPADES in cards for cards in taken)


def test_a_move_that_is_taken_back_and_made_again_changes_no_count():
    change = hosted()
    for number in (1, 2, 3):
        play(change, lambda table, at=number: table.number == at and len(table.hand.plays) > 9)
        moves.take_back(change, "asha")
    results = play(change)
    counts = attrgetter("total", "place", "hands", "points", "queens", "moons")
    assert list(map(counts, results)) == list(map(counts, play(hosted())))
    assert results[0].queens > 0


def test_leaving_and_coming_back_soon_is_not_quitting():
    change = matched()
    attendance.leave(change, "asha")
    play(change, in_hand(2))
    attendance.resume(change, "asha")
    assert not any(result.quit for result in play(change))


def test_coming_back_after_a_bot_made_most_moves_is_still_last_place():
    change, last_hand = matched(), play(matched())[0].hands
    attendance.leave(change, "asha")
    play(change, in_hand(last_hand))
    attendance.resume(change, "asha")
    mine = play(change)[0]
    assert (mine.quit, mine.place) == (True, 4)


def test_a_winner_who_leaves_in_the_last_hand_comes_last():
    change, results = matched(), play(matched())
    seat = [result.place for result in results].index(1)
    play(change, in_hand(results[0].hands))
    attendance.leave(change, PEOPLE[seat])
    after = play(change)
    assert (after[seat].place, after[seat].total) == (4, results[seat].total)
    assert 1 in [result.place for result in after]


@pytest.mark.parametrize(
    ("opened", "has_account", "owner"),
    [(matched, False, "asha"), (hosted, True, "asha"), (hosted, False, "phone")],
)
def test_a_handover_moves_the_result_only_of_a_guests_unrated_game(opened, has_account, owner):
    change = opened()
    play(change, in_hand(2))
    handover.offer(change, "asha", "code", Giver(has_account))
    handover.claim(change, "phone", "code", {"asha": Giver(has_account)})
    assert play(change)[0].person == owner


def test_a_latecomer_answers_only_for_the_hands_after_sitting_down():
    change = hosted(STANDARD)
    play(change, in_hand(5))
    latecomers.ask(change, "ravi")
    latecomers.admit(change, "asha", "ravi", 1)
    host, latecomer, *_ = play(change)
    assert (latecomer.person, latecomer.quit, latecomer.hands) == ("ravi", False, host.hands - 5)
