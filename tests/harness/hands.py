"""Seeded hands, and rule sets for property tests."""

from functools import cache
from itertools import count
from random import Random

from hypothesis import strategies as st

from begum.rules import STANDARD, Direction, Hand, RuleError, Rules, parse_cards
from begum.rules.options import Choice, Switch
from begum.rules.rule_set import OPTIONS


def deal_with(*holdings, rules=STANDARD):
    """A deal in which the first seats hold these cards, and the other cards fill it up in order."""
    seats = [list(parse_cards(cards)) for cards in holdings]
    seats += [[] for _ in range(rules.players - len(seats))]
    rest = (card for card in rules.deck if not any(card in cards for cards in seats))
    for cards in seats:
        cards += [next(rest) for _ in range(rules.hand_size - len(cards))]
    return seats


def played(hand, cards):
    for card in parse_cards(cards):
        hand = hand.play(card)
    return hand


def random_deal(chance, rules=STANDARD):
    deck = chance.sample(rules.deck, len(rules.deck))
    return [deck[seat :: rules.players] for seat in rules.seats]


def random_hand(seed, rules=STANDARD, direction=Direction.NONE, plays=None):
    """A hand played at random, to its end or for so many plays."""
    chance = Random(seed)
    hand = Hand.deal(random_deal(chance, rules), direction, rules)
    for seat in rules.seats:
        if hand.must_pass(seat):
            hand = hand.pass_cards(seat, chance.sample(hand.dealt[seat], 3))
    while not hand.is_over and len(hand.plays) != plays:
        hand = hand.play(chance.choice(hand.legal_plays()))
    return hand


@cache
def hand_where(condition, first_seed=0):
    """The first seeded hand whose finished tricks meet `condition`."""
    hands = (random_hand(seed) for seed in count(first_seed))
    return next(hand for hand in hands if condition(hand.tricks))


def under(hand, **rules):
    """The same cards, played the same way under other rules."""
    return played(Hand.deal(hand.dealt, rules=Rules(**rules)), hand.plays)


def _values(key, option):
    if isinstance(option, Switch):
        return st.booleans()
    if isinstance(option, Choice):
        return st.sampled_from(option.words)
    return st.integers(option.least, min(option.most, {"target": 150, "hands": 5}.get(key, 5)))


def _sensible(fields):
    try:
        return Rules.parse(fields)
    except RuleError:
        return None


rule_sets = (
    st.fixed_dictionaries({}, optional={key: _values(key, kind) for key, kind in OPTIONS.items()})
    .map(_sensible)
    .filter(bool)
)
seeds = st.integers(0, 2**32)
