"""The engine knows the same rules as Python, and reads positions and scores alike."""

from dataclasses import asdict
from functools import reduce
from itertools import combinations, islice
from pathlib import Path
from random import Random

from begum.rules import (
    STANDARD,
    Position,
    Proof,
    RuleError,
    Rules,
    Tricks,
    is_settled,
    names,
    score_hand,
)
from begum.rules.rule_set import OPTIONS
from tests.engine.vectors import as_json, close_totals, random_rules, values_of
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


def ask(**questions):
    return run_node(Path(__file__).with_name("rule-book.js"), questions)


def test_the_engine_has_every_rule_with_its_default_and_every_value():
    ported = {key: (values[0], set(values)) for key, values in ask()["options"].items()}
    assert ported == {
        key: (getattr(STANDARD, key), set(values_of(option))) for key, option in OPTIONS.items()
    }, "A rule must be in client/engine/rules/rule-set.js too. See docs/rules.md."


def test_the_same_rule_sets_are_refused():
    for fields, read in zip(RULE_SETS, ask(ruleSets=RULE_SETS)["ruleSets"], strict=True):
        try:
            assert read == Rules.parse(fields).to_json(), fields
        except RuleError as error:
            assert read == error.code, fields


def test_a_position_gives_the_same_cards_reasons_and_inferences():
    chance, positions = Random(1), []
    for seed in range(300):
        rules = random_rules(chance)
        hand = random_hand(seed, rules, rules.direction(1), chance.randrange(50 if seed % 3 else 5))
        positions.append(Position.of(hand, hand.turn))
    answers = ask(positions=[position.to_json() for position in positions])["positions"]
    for position, known in zip(positions, answers, strict=True):
        banned = position.tricks.banned(position.holding)
        assert known == {
            "holding": names(position.holding),
            "legal": names(position.legal_plays()),
            "why_not": {str(card): ban.code for card, ban in banned.items()},
            "ruled_out": [sorted(names(cards)) for cards in position.ruled_out],
        }, position.to_json()


def lopsided_tricks(chance, rules):
    """Cards in any order, legal or not. Often the points come early, and the leader takes all."""
    early, leader_wins = chance.choice([0, 0.7]), chance.choice([0, 0.9, 1])
    deck = sorted(
        rules.deck, key=lambda card: chance.random() - early * (card in rules.card_points)
    )
    tricks, settled_at = Tricks.start(rules, chance.choice(rules.seats)), len(deck)
    for at in range(0, len(deck), rules.players):
        cards = deck[at : at + rules.players]
        if chance.random() < leader_wins:
            cards.sort(key=lambda card: -card.rank)
        tricks = reduce(Tricks.after, cards, tricks)
        if is_settled(tricks):
            settled_at = min(settled_at, len(tricks.plays))
    return tricks, settled_at


def test_hands_score_alike_and_are_settled_at_the_same_trick():
    chance, hands, scores = Random(2), [], []
    for _ in range(1500):
        rules, number = random_rules(chance), chance.randint(1, 6)
        tricks, settled_at = lopsided_tricks(chance, rules)
        totals = close_totals(chance, rules, score_hand(tricks, [0] * rules.players, 1).points)
        played = {"rules": rules.to_json(), "leader": tricks.leader, "plays": names(tricks.plays)}
        hands.append(played | {"totals": totals, "number": number})
        scores.append(asdict(score_hand(tricks, totals, number)) | {"settled_at": settled_at})
    for hand, ported, score in zip(hands, ask(hands=hands)["scores"], as_json(scores), strict=True):
        assert ported == score, hand


def test_the_shuffle_is_the_servers_and_skips_exactly_the_words_that_would_bias_it():
    fair, after_skipping, highest_fair, same_remainder = ask(words=WORDS)["deals"]
    assert fair == after_skipping == [names(cards) for cards in Proof("seed").deal(STANDARD)]
    assert highest_fair == same_remainder != fair
