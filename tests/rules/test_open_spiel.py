"""OpenSpiel as an outside referee. BEGUM_REFEREED_HANDS=10000 is the full comparison."""

import os
from random import Random

import pytest

from begum import Card, Direction, Hand, Rules, Suit
from tests.harness.hands import random_deal

pyspiel = pytest.importorskip("pyspiel")

HANDS = int(os.environ.get("BEGUM_REFEREED_HANDS", "300"))
DIRECTIONS = [Direction.NONE, Direction.LEFT, Direction.ACROSS, Direction.RIGHT]
SHARED_RULES = [
    {"points_on_first_trick": True},
    {"opening": "any_club"},
    {"jack_of_diamonds": True},
    {"no_tricks_bonus": True},
    {"queen_breaks_hearts": True},
    {"must_break_hearts": False},
    {"hearts_instead_of_queen": True},
]


def referee(rules):
    flags = {
        "no_pts_on_first_trick": not rules.points_on_first_trick,
        "can_lead_any_club": rules.opening == "any_club",
        "jd_bonus": rules.jack_of_diamonds,
        "avoid_all_tricks_bonus": rules.no_tricks_bonus,
        "qs_breaks_hearts": rules.queen_breaks_hearts,
        "must_break_hearts": rules.must_break_hearts,
        "can_lead_hearts_instead_of_qs": rules.hearts_instead_of_queen,
    }
    return pyspiel.load_game("hearts", flags)


def action(card):
    return (card.rank - 2) * 4 + card.suit


def card_of(action):
    return Card.of(action // 4 + 2, Suit(action % 4))


def compare(rules, hands, seed):
    game, chance = referee(rules), Random(seed)
    for _ in range(hands):
        state, way = game.new_initial_state(), chance.randrange(4)
        deal = random_deal(chance)
        hand = Hand.deal(deal, DIRECTIONS[way], rules)
        state.apply_action(way)
        for place in range(52):
            state.apply_action(action(deal[place % 4][place // 4]))
        while hand.tricks is None:
            seat = state.current_player()
            cards = chance.sample(hand.dealt[seat], 3)
            hand = hand.pass_cards(seat, cards)
            for card in cards:
                state.apply_action(action(card))
        while not hand.is_over:
            assert hand.turn == state.current_player()
            assert list(hand.legal_plays()) == sorted(map(card_of, state.legal_actions()))
            card = chance.choice(hand.legal_plays())
            hand = hand.play(card)
            state.apply_action(action(card))
        assert list(hand.score().points) == [26 - reward for reward in state.returns()]


def test_the_standard_game_agrees_on_every_legal_set_and_score():
    compare(Rules(), HANDS, seed=1)


@pytest.mark.parametrize("fields", SHARED_RULES, ids=lambda fields: next(iter(fields)))
def test_each_house_rule_that_it_also_has_agrees(fields):
    compare(Rules(**fields), HANDS // 5, seed=2)


def test_those_house_rules_agree_in_combination():
    chance = Random(3)
    for seed in range(10):
        chosen = chance.sample(SHARED_RULES, 3)
        compare(Rules(**chosen[0], **chosen[1], **chosen[2]), HANDS // 50, seed)
