"""The engine knows the same rules as Python, and reads a position alike."""

from itertools import combinations, islice
from pathlib import Path
from random import Random

import pytest

from begum.rules import STANDARD, Position, Proof, RuleError, Rules, names
from begum.rules.rule_set import OPTIONS
from tests.engine.vectors import random_rules, values_of
from tests.harness.hands import random_hand
from tests.harness.node import run_node

SOME_VALUES = [(key, value) for key, option in OPTIONS.items() for value in values_of(option)[:4]]
RULE_SETS = [
    *map(dict, combinations(SOME_VALUES, 2)),
    *({key: value} for key in OPTIONS for value in (None, 0, 24, 41, 1001, 2.5, "on", [])),
    {"constructor": True},
    {"passing_twice": True},
    [],
    None,
]
FAIR_WORDS = list(islice(Proof("seed")._words(), 60))
# 2³² is 48 more than a multiple of 52, so the 48 highest words would favour the 48 lowest cards.
WORDS = [
    FAIR_WORDS,
    [2**32 - 48, 2**32 - 1, *FAIR_WORDS],
    [2**32 - 49, *FAIR_WORDS[1:]],
    [51, *FAIR_WORDS[1:]],
]


@pytest.fixture(scope="module")
def positions():
    chance = Random(1)
    rule_sets = [random_rules(chance) for _ in range(300)]
    hands = [
        random_hand(seed, rules, rules.direction(1), chance.randrange(50))
        for seed, rules in enumerate(rule_sets)
    ]
    return [Position.of(hand, hand.turn) for hand in hands]


@pytest.fixture(scope="module")
def engine(positions):
    asked = {"ruleSets": RULE_SETS, "positions": [each.to_json() for each in positions]}
    return run_node(Path(__file__).with_name("rule-book.js"), asked | {"words": WORDS})


def test_the_engine_has_every_rule_with_its_default_and_every_value(engine):
    ported = {key: (values[0], set(values)) for key, values in engine["options"].items()}
    assert ported == {
        key: (getattr(STANDARD, key), set(values_of(option))) for key, option in OPTIONS.items()
    }, "A rule must be in client/engine/rules/rule-set.js too. See docs/rules.md."


def test_the_same_rule_sets_are_refused(engine):
    for fields, read in zip(RULE_SETS, engine["ruleSets"], strict=True):
        try:
            assert read == Rules.parse(fields).to_json(), fields
        except RuleError as error:
            assert read == error.code, fields


def test_a_position_gives_the_same_cards_reasons_and_inferences(engine, positions):
    for position, known in zip(positions, engine["positions"], strict=True):
        banned = position.tricks.banned(position.holding)
        assert known == {
            "holding": names(position.holding),
            "legal": names(position.legal_plays()),
            "why_not": {str(card): ban.code for card, ban in banned.items()},
            "ruled_out": [sorted(names(cards)) for cards in position.ruled_out],
        }, position.to_json()


def test_the_shuffle_is_the_servers_and_skips_exactly_the_words_that_would_bias_it(engine):
    fair, after_skipping, highest_fair, same_remainder = engine["deals"]
    assert fair == after_skipping == [names(cards) for cards in Proof("seed").deal(STANDARD)]
    assert highest_fair == same_remainder != fair
