"""Reasons for a play, the most important first. Each speaks for `card` and against `other`."""

from begum.coach.reasons.passing import ENOUGH_GUARDS, is_low_spade
from begum.coach.reasons.trick_facts import TrickFacts, letter_of
from begum.coach.results import Reason
from begum.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, points_taken

# One unlucky trick is no sign of a moon.
TRICKS_THAT_HINT_AT_A_MOON = 2
HIGH_CARD = 10
LAST_TRICKS = 5  # in which a suit is seldom led again


def keeps_game_going(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    rules, taker = facts.rules, facts.trick.taker
    if rules.hands is not None or taker in facts.side or not facts.is_beaten(other):
        return None
    taken = points_taken(facts.position.tricks)
    standing = [total + more for total, more in zip(facts.position.totals, taken, strict=True)]
    room = rules.target + rules.exact_target_halves - standing[taker] - facts.on_table
    others = [total for seat, total in enumerate(standing) if seat not in rules.side(taker)]
    is_behind = standing[facts.seat] > min(others)
    tips_over = facts.points[card] < room <= facts.points[other]
    if tips_over and is_behind and facts.may_stand(dict(facts.trick.plays)[taker]):
        return {"code": "keeps_game_going", "seat": taker, "card": str(other)}
    return None


def stops_moon(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    def stops(card: Card) -> bool:
        return facts.is_sure_to_take(card) and facts.has_penalty(card)

    shooter = _rival_shooter(facts)
    if shooter is not None and stops(card) and not stops(other):
        return {"code": "stops_moon", "seat": shooter}
    return None


def own_moon(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    if facts.seat not in facts.shooters() or not _hints_at_moon(facts):
        return None
    hearts = facts.held[Suit.HEARTS]
    if hearts and facts.under_and_over(hearts[-1])[1]:
        return None  # With a higher heart still out, this is more likely bad luck than a moon.
    if facts.is_sure_to_take(card) and not facts.is_sure_to_take(other):
        return {"code": "own_moon"}
    return None


def takes_jack(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    def takes(card: Card) -> bool:
        return JACK_OF_DIAMONDS in (*facts.table, card) and facts.is_sure_to_take(card)

    if facts.rules.jack_of_diamonds and takes(card) and not takes(other):
        return {"code": "takes_jack"}
    return None


def spares_partner(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    partner_is_taking = facts.is_beaten(card) and facts.trick.taker in facts.side
    if partner_is_taking and facts.points[card] <= 0 < facts.points[other]:
        return {"code": "spares_partner", "seat": facts.trick.taker}
    return None


def sheds_penalty(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    is_heavy = card.suit == Suit.SPADES and facts.points[card] > max(0, facts.points[other])
    if is_heavy and facts.is_beaten(card) and facts.trick.taker not in facts.side:
        return {"code": "sheds_penalty", "card": str(card)}
    return None


def ducks_points(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    ducks = facts.is_beaten(card) and facts.trick.taker not in facts.side
    if facts.on_table > 0 and ducks and facts.may_take(other):
        return {"code": "ducks_points", "points": facts.on_table}
    return None


def keeps_queen_back(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    if other == QUEEN_OF_SPADES and facts.may_take(other):
        return {"code": "keeps_queen_back"}
    return None


def stays_under_queen(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    exposed = other > QUEEN_OF_SPADES > card
    if exposed and any(facts.may_catch(other, seat, QUEEN_OF_SPADES) for seat in facts.behind):
        return {"code": "stays_under_queen", "card": str(other)}
    return None


def sheds_catcher(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    is_clean = not facts.has_penalty(card) and not facts.behind
    goes_to_rival = facts.is_beaten(card) and facts.trick.taker not in facts.side
    if facts.queen_is_out and card > QUEEN_OF_SPADES > other and (is_clean or goes_to_rival):
        return {"code": "sheds_catcher", "card": str(card)}
    return None


def sheds_high_spade(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    """Like `sheds_catcher`, at a moment that is not free."""
    is_shed = card > QUEEN_OF_SPADES > other and bool(facts.table)
    return {"code": "sheds_high_spade"} if is_shed and facts.queen_is_out else None


def dead_suit(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    if not facts.table and not facts.out[other.suit] and not facts.is_sure_to_take(card):
        return {"code": "dead_suit", "suit": letter_of(other.suit)}
    return None


def moon_threat(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    """True when the choice fights for the trick, or keeps a higher heart from the shooter."""
    shooter = _rival_shooter(facts)
    if shooter is None:
        return None
    fights = facts.has_penalty(card) and facts.is_beaten(other) and not facts.is_beaten(card)
    keeps_heart = (
        other.suit == Suit.HEARTS
        and (card.suit != Suit.HEARTS or card < other)
        and facts.is_beaten(other)
        and facts.trick.taker in facts.shooters()
    )
    return {"code": "moon_threat", "seat": shooter} if fights or keeps_heart else None


def void_behind(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    suit = other.suit
    keeps_clear = facts.is_beaten(card) if facts.table else card.suit != suit
    if not keeps_clear or facts.is_beaten(other) or not facts.out[suit]:
        return None
    penalties = [out for cards in facts.out for out in cards if facts.points[out] > 0]
    for seat in facts.behind:
        is_void = seat not in facts.side and seat not in facts.followers[suit]
        if not facts.table and seat not in facts.followers[card.suit]:
            continue  # It could throw points on either lead.
        if is_void and any(facts.may_catch(other, seat, penalty) for penalty in penalties):
            return {"code": "void_behind", "seat": seat, "suit": letter_of(suit)}
    return None


def smokes_queen(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    leads_spade = not facts.table and card.suit == Suit.SPADES and other.suit != Suit.SPADES
    has_none_high = leads_spade and facts.held[Suit.SPADES][-1] < QUEEN_OF_SPADES
    hunted = set(facts.holders(QUEEN_OF_SPADES)) - set(facts.side)
    if has_none_high and facts.queen_is_out and hunted:
        return {"code": "smokes_queen"}
    return None


def safe_lead(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    if not facts.table and not facts.may_take(card) and facts.may_take(other):
        return {"code": "safe_lead"}
    return None


def keeps_guard(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    spades = facts.held[Suit.SPADES]
    high = [held for held in spades if held >= QUEEN_OF_SPADES]
    is_at_risk = high and (facts.queen_is_out or QUEEN_OF_SPADES in high)
    is_short = len(spades) - len(high) <= ENOUGH_GUARDS and facts.out[Suit.SPADES]
    if is_at_risk and is_short and is_low_spade(other) and card.suit != Suit.SPADES:
        return {"code": "keeps_guard", "card": str(high[0])}
    return None


def keeps_exit(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    def is_exit(card: Card) -> bool:
        under, over = facts.under_and_over(card)
        return over > 0 and not under

    exits = [held for held in facts.position.holding if is_exit(held)]
    return {"code": "keeps_exit"} if exits == [other] else None


def free_trick(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    is_clean = not facts.behind and not facts.has_penalty(card)
    costs_bonus = facts.rules.no_tricks_bonus and not facts.taken[facts.seat]
    is_high = card > other and card.rank >= HIGH_CARD
    if is_clean and is_high and not facts.is_beaten(card) and not costs_bonus:
        return {"code": "free_trick"}
    return None


def makes_void(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    is_last = len(facts.held[card.suit]) == 1 < len(facts.held[other.suit])
    if is_last and facts.out[card.suit] and len(facts.position.holding) > LAST_TRICKS:
        return {"code": "makes_void", "suit": letter_of(card.suit)}
    return None


def sheds_heart(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    is_thrown = bool(facts.table) and card.suit == Suit.HEARTS != facts.trick.suit
    is_high = is_thrown and card == facts.held[Suit.HEARTS][-1] and card.rank >= HIGH_CARD
    if is_high and facts.trick.taker not in facts.side:
        return {"code": "sheds_heart", "card": str(card)}
    return None


def highest_duck(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    ducks = [held for held in facts.held[card.suit] if facts.is_beaten(held)]
    if card.suit == facts.trick.suit and ducks and card == ducks[-1] > other:
        return {"code": "highest_duck"}
    return None


def keeps_low_card(facts: TrickFacts, card: Card, other: Card) -> Reason | None:
    """The lower card can duck under one that is still out, and the higher could not."""
    is_comparable = card.suit == other.suit or bool(facts.table)
    ducks_more = any(other.rank < out.rank < card.rank for out in facts.out[other.suit])
    is_light = other < QUEEN_OF_SPADES
    return {"code": "keeps_low_card"} if is_comparable and ducks_more and is_light else None


def _hints_at_moon(facts: TrickFacts) -> bool:
    penalties = facts.rules.penalties
    scoring = sum(
        any(card in penalties for card in trick.cards) for trick in facts.position.tricks.finished
    )
    return scoring >= TRICKS_THAT_HINT_AT_A_MOON


def _rival_shooter(facts: TrickFacts) -> int | None:
    """Return the rival who has every point so far."""
    shooters = [seat for seat in facts.shooters() if facts.penalties_taken(seat)]
    if len(shooters) != 1 or shooters[0] in facts.side or not _hints_at_moon(facts):
        return None
    return shooters[0]


PLAY_REASONS = (
    keeps_game_going,
    stops_moon,
    own_moon,
    takes_jack,
    spares_partner,
    sheds_penalty,
    ducks_points,
    keeps_queen_back,
    stays_under_queen,
    sheds_catcher,
    sheds_high_spade,
    dead_suit,
    moon_threat,
    void_behind,
    smokes_queen,
    safe_lead,
    keeps_guard,
    free_trick,
    keeps_exit,
    makes_void,
    sheds_heart,
    highest_duck,
    keeps_low_card,
)
