"""What holds in every hand and every game."""

import json
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from begum import Direction, Hand, IllegalPlay, Position, Record
from begum.rules import DECK, is_settled
from tests.harness.hands import random_hand, rule_sets, seeds

some_plays = st.integers(0, 49)


@given(seeds, st.sampled_from(Direction), st.integers(0, 52))
def test_the_fifty_two_cards_are_always_held_or_played(seed, direction, plays):
    hand = random_hand(seed, direction=direction, plays=plays)
    assert tuple(sorted(sum(hand.holdings, hand.plays))) == DECK


@given(seeds, st.sampled_from(Direction))
def test_a_hand_is_worth_twenty_six_or_seventy_eight(seed, direction):
    score = random_hand(seed, direction=direction).score()
    assert sum(score.points) == (78 if score.moon else 26)


@given(seeds, rule_sets, some_plays)
def test_a_card_is_refused_exactly_when_it_is_not_legal(seed, rules, plays):
    hand = random_hand(seed, rules, plays=plays)
    accepted = []
    for card in DECK:
        try:
            hand.play(card)
        except IllegalPlay:
            continue
        accepted.append(card)
    assert tuple(accepted) == hand.legal_plays() != ()


@settings(max_examples=60)
@given(seeds, rule_sets)
def test_a_game_under_any_rules_ends_and_its_records_replay(seed, rules):
    totals = (0,) * rules.players
    for number in range(1, 500):
        hand = random_hand(seed + number, rules, rules.direction(number))
        record = Record(hand, number, totals)
        assert Record.parse(json.loads(json.dumps(record.to_json()))) == record
        totals, winners = record.score.totals, record.score.winners
        if winners:
            break
    assert winners
    assert {totals[seat] for seat in winners} == {min(totals)}


@given(seeds, rule_sets, some_plays)
def test_every_real_position_is_accepted_and_rules_out_no_held_card(seed, rules, plays):
    hand = random_hand(seed, rules, rules.direction(1), plays)
    position = Position.parse(json.loads(json.dumps(Position.of(hand, hand.turn).to_json())))
    assert position.legal_plays() == hand.legal_plays()
    for holding, ruled_out in zip(hand.holdings, position.ruled_out, strict=True):
        assert ruled_out.isdisjoint(holding)


@given(seeds, rule_sets)
def test_once_a_hand_is_settled_every_way_of_ending_it_scores_the_same(seed, rules):
    whole = random_hand(seed, rules)
    hand = Hand.deal(whole.dealt, rules=rules)
    while not hand.is_over and not is_settled(hand.tricks):
        hand = hand.play(whole.plays[len(hand.plays)])
    for ending in map(Random, range(4)):
        other = hand
        while not other.is_over:
            other = other.play(ending.choice(other.legal_plays()))
        assert other.score() == whole.score()
