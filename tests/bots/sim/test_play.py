import random
from collections import Counter

import numpy as np

from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.load import bits, cards_in, dealt, state_of, undealt
from begum.bots.sim.play import choices, legal, play
from begum.bots.sim.random_play import random_hands
from begum.rules import Position, Rules, parse_cards
from begum.rules.scoring import score_hand
from tests.bots.sim.hands import random_deal, random_rules


def play_side_by_side(hand, totals, number, rng):
    rules = hand.rules
    holdings = np.array([[bits(cards) for cards in hand.dealt]])
    states = dealt(np.array([undealt(rules, totals, number)]), holdings)
    state = states[0].tolist()
    for seat in rules.seats:
        if hand.must_pass(seat):
            hand = hand.pass_cards(seat, rng.sample(hand.dealt[seat], 3))
            for card in hand.passed[seat]:
                play(state, int(card))
    while not hand.is_over:
        assert state[at.TURN] == hand.turn
        assert cards_in(legal(state)) == tuple(sorted(hand.legal_plays()))
        card = rng.choice(hand.legal_plays())
        hand = hand.play(card)
        play(state, int(card))
    return hand, np.array([state])


def test_kernel_agrees_with_the_rule_book_on_turns_cards_points_and_winners():
    rng, met = random.Random(1), Counter()
    for _ in range(600):
        rules, number = random_rules(rng), rng.randint(1, 4)
        totals = [rng.choice([48, 61, 74, 74, 87, 99]) for _ in rules.seats]
        totals = [totals[rules.side(seat)[0]] for seat in rules.seats]
        hand, states = play_side_by_side(random_deal(rules, number, rng), totals, number, rng)
        score = score_hand(hand.tricks, totals, number)

        points, moons, chances = batch.outcomes(states)[0, :, : rules.players].tolist()
        assert tuple(points) == score.points, rules
        assert any(moons) == bool(score.moon), rules
        if score.winners:
            assert chances == [seat in score.winners for seat in rules.seats], rules
        else:
            assert abs(sum(chances) - len(rules.side(0))) < 1e-9
        met.update(moon=bool(score.moon), sun=score.sun, end=bool(score.winners))
        met.update(auto=bool(score.moon) and rules.moon == "auto")
    assert min(met.values()) >= 10, met


def offered(cards, plays, seat):
    fields = {"pass": "none", "seat": seat, "dealt": cards, "leader": 0, "plays": plays}
    return cards_in(choices(state_of(Position.parse(fields))))


def test_of_cards_in_a_run_only_the_highest_is_offered_unless_the_trick_parts_them():
    holding = "3C 4C 6C 7C 2D 3D 4D 5D 6D 7D 8D 9D TD"
    assert offered(holding, "2C 5C", 2) == parse_cards("4C 7C")
    assert offered(holding, "2C 5C 9C", 3) == parse_cards("7C")


def test_the_queen_is_never_merged_with_her_neighbours():
    holding = "3C 2D 3D 4D 5D 6D 7D 8D 9D JS QS KS AS"
    assert offered(holding, "2C AC 3C 4C 2S", 2) == parse_cards("JS QS AS")


def test_random_hands_share_out_26_points_or_are_moons():
    points = random_hands(5000, Rules(), seed=1)
    assert set(points.sum(axis=1)) == {26, 78}
    assert np.ptp(points.mean(axis=0)) < 0.6
