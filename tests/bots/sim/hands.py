"""Random rule sets and random hands, played by the rule book."""

import random

from begum.rules import Hand, Position, Rules
from begum.rules.errors import RuleError

HOUSE_RULES = {
    "players": [3, 4, 4, 5],
    "teams": [False, False, True],
    "passing": ["cycle", "left", "right", "none"],
    "opening": ["lowest_club", "any_club"],
    "scoring": ["standard", "spot", "black_maria"],
    "moon": ["add", "subtract", "auto", "off"],
    "hands": [None, None, 2],
    "tie": ["play_on", "share"],
} | {
    switch: [False, True]
    for switch in (
        "points_on_first_trick",
        "must_break_hearts",
        "queen_breaks_hearts",
        "hearts_instead_of_queen",
        "jack_of_diamonds",
        "no_tricks_bonus",
        "sun",
        "exact_target_halves",
    )
}


def random_rules(rng):
    while True:
        try:
            return Rules.parse({key: rng.choice(values) for key, values in HOUSE_RULES.items()})
        except RuleError:
            continue


def random_deal(rules, number, rng):
    """Often lopsided, since fair deals seldom bring a moon, a sun or a lifted ban."""
    order = rng.choice(
        [
            lambda card: rng.random(),
            lambda card: card.rank + 3 * rng.random(),
            lambda card: (card in rules.penalties) + 1.1 * rng.random(),
        ]
    )
    deck, size = sorted(rules.deck, key=order), rules.hand_size
    holdings = [deck[seat * size : (seat + 1) * size] for seat in rules.seats]
    rng.shuffle(holdings)
    return Hand.deal(holdings, direction=rules.direction(number), rules=rules)


def decisions(rules, seed):
    """Each hand and position of a hand played at random, the pass included."""
    rng = random.Random(seed)
    number = rng.randint(1, 4)
    hand = random_deal(rules, number, rng)
    for seat in rules.seats:
        if hand.must_pass(seat):
            yield hand, Position.of(hand, seat, number)
            hand = hand.pass_cards(seat, rng.sample(hand.dealt[seat], 3))
    while not hand.is_over:
        yield hand, Position.of(hand, hand.turn, number)
        hand = hand.play(rng.choice(hand.legal_plays()))
