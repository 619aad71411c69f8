import dataclasses
import random

import numpy as np
import pytest

from begum.bots import strong
from begum.bots.search import choices as search
from begum.rules import DECK, Direction, Hand, Position, RuleError, Rules, parse_cards
from tests.bots.blunders import BLUNDERS, STRONG_BLUNDERS
from tests.bots.families import FAMILIES
from tests.bots.sim.hands import decisions, random_rules


@pytest.mark.parametrize("blunder", BLUNDERS + STRONG_BLUNDERS, ids=lambda blunder: blunder.name)
def test_neither_level_makes_the_blunders_that_players_report(blunder):
    assert strong.hard(blunder.position, 0)[0] not in blunder.wrong
    for seed in range(2):
        assert strong.expert(blunder.position, seed)[0] not in blunder.wrong


@pytest.mark.parametrize("family", FAMILIES)
def test_neither_level_makes_a_plain_blunder_in_a_family_of_positions(family):
    for seed in range(60):
        position, wrong = family(seed)
        assert strong.hard(position, seed)[0] not in wrong, seed
        assert seed % 3 or strong.expert(position, seed, worlds=48)[0] not in wrong, seed


@pytest.mark.parametrize("seed", range(12))
def test_both_levels_choose_legally_under_any_rules(seed):
    rules = random_rules(random.Random(seed)) if seed % 4 else Rules()
    for hand, position in list(decisions(rules, seed))[::5]:
        for choice in strong.hard(position, seed), strong.expert(position, seed, worlds=4):
            if position.must_pass:
                assert hand.pass_cards(position.seat, choice).passed[position.seat] == choice
            else:
                assert len(choice) == 1 and choice[0] in hand.legal_plays()


@pytest.mark.parametrize("rules", [Rules(), Rules(jack_of_diamonds=True)])
def test_the_same_position_and_seed_give_the_same_choice_whatever_the_hidden_cards_are(rules):
    mine, made = DECK[1::4], set()
    for shuffle in range(3):
        rest = random.Random(shuffle).sample([card for card in DECK[1:] if card not in mine], 38)
        holdings = [[DECK[0], *rest[:12]], mine, rest[12:25], rest[25:]]
        to_pass = Position.of(Hand.deal(holdings, direction=Direction.LEFT, rules=rules), 1)
        hand = Hand.deal(holdings, direction=Direction.NONE, rules=rules).play(DECK[0])
        made.add(
            tuple(
                (strong.hard(position, 7), strong.expert(position, 7, worlds=8))
                for position in (to_pass, Position.of(hand, 1, number=4))
            )
        )
    assert len(made) == 1


def test_an_impossible_position_gets_an_error():
    # All three others have failed to follow clubs, yet twelve clubs are unseen.
    dealt = parse_cards("2C 2D 3D 4D 5D 6D 7D 8D 9D 2S 3S 4S 5S")
    plays = parse_cards("2C TD JD QD")
    position = Position(Rules(), 4, (0,) * 4, Direction.NONE, 0, dealt, leader=0, plays=plays)
    with pytest.raises(RuleError, match="No deal agrees"):
        strong.expert(position, seed=0)


def test_past_its_deadline_expert_plays_what_the_network_likes():
    for _, position in list(decisions(Rules(passing="none"), seed=2))[:20]:
        assert strong.expert(position, 0, deadline=0.0) == strong.hard(position, 0)


def test_evaluation_covers_every_legal_card_and_equal_cards_share_their_results():
    position = dataclasses.replace(BLUNDERS[3].position, plays=parse_cards("2C AC 6C 9C KC 7C TC"))
    evaluation = search.evaluate(position, seed=0, worlds=5)
    assert set(evaluation.choices) == {(card,) for card in parse_cards("3C 4C")}
    assert evaluation.points.shape == (2, 5, 4)
    assert np.array_equal(*evaluation.points)


def test_evaluation_includes_the_pass_that_a_person_made_and_finds_a_bad_one_bad():
    dealt = parse_cards("2C 3C 9C TC 2D 3D 8D 9D 2H 3H 9H QS KS")
    position = Position(Rules(), 1, (0,) * 4, Direction.LEFT, 0, dealt)
    bad = parse_cards("3C 2D 2H")
    evaluation = search.evaluate(position, seed=0, worlds=48, include=[bad])
    mean = dict(zip(evaluation.choices, evaluation.points[:, :, 0].mean(axis=1), strict=True))
    assert mean[bad] > mean[evaluation.best] + 3
