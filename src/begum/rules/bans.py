"""The rules of play. Each is a ban on some cards, which lifts for a seat that has no other.

The same ban decides what is legal, names the reason for a refusal, and tells the other seats what
a player cannot be holding after playing a banned card.
"""

from dataclasses import dataclass
from functools import lru_cache

from begum.rules.cards import DECK, QUEEN_OF_SPADES, Card, Suit
from begum.rules.rule_set import Rules

_ALL = frozenset(DECK)


@dataclass(frozen=True, slots=True)
class Ban:
    code: str
    reason: str
    cards: frozenset[Card]
    lifts_with_only: frozenset[Card]  # a seat that holds nothing but these is free of the ban


def _ban(code: str, reason: str, cards: frozenset[Card], spared: tuple[Card, ...] = ()) -> Ban:
    return Ban(code, reason, cards, cards.union(spared))


def _opening(rules: Rules) -> Ban:
    if rules.opening == "any_club":
        openers, named = Suit.CLUBS.cards, "a club"
    else:
        openers, named = frozenset({rules.opening_card}), str(rules.opening_card)
    return _ban("must_lead_lowest_club", f"the first trick opens with {named}", _ALL - openers)


def _following(suit: Suit) -> Ban:
    reason = f"{suit.name.lower()} were led, and a player who can must follow suit"
    return _ban("must_follow_suit", reason, _ALL - suit.cards)


def _first_trick(rules: Rules) -> Ban:
    reason = "no penalty card may be played to the first trick"
    return _ban("no_points_on_first_trick", reason, frozenset(rules.penalties))


def _unbroken_hearts(rules: Rules) -> Ban:
    spared = (QUEEN_OF_SPADES,) if rules.hearts_instead_of_queen else ()
    reason = "no heart may be led before hearts are broken"
    return _ban("hearts_not_broken", reason, Suit.HEARTS.cards, spared)


@lru_cache(maxsize=4096)
def bans_in_force(
    rules: Rules, suit_led: Suit | None, first_trick: bool, hearts_broken: bool
) -> tuple[Ban, ...]:
    """The bans on the next card, in the order in which they are applied."""
    if suit_led is not None:
        if first_trick and not rules.points_on_first_trick:
            return _following(suit_led), _first_trick(rules)
        return (_following(suit_led),)
    if first_trick:
        return (_opening(rules),)
    if rules.must_break_hearts and not hearts_broken:
        return (_unbroken_hearts(rules),)
    return ()
