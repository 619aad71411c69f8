"""Reasons for a play, the weightiest first. Each speaks for `card` and against `other`."""

from begum.coach.reasons.scene import Scene, letter_of
from begum.coach.shapes import Reason
from begum.rules import JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card, Suit, points_taken

# One unlucky trick is no sign of a moon.
TRICKS_THAT_HINT_AT_A_MOON = 2
HIGH_CARD = 10


def keeps_game_going(scene: Scene, card: Card, other: Card) -> Reason | None:
    rules, taker = scene.rules, scene.trick.taker
    if rules.hands is not None or taker in scene.side or not scene.is_beaten(other):
        return None
    taken = points_taken(scene.position.tricks)
    standing = [total + more for total, more in zip(scene.position.totals, taken, strict=True)]
    room = rules.target + rules.exact_target_halves - standing[taker] - scene.on_table
    if scene.points[card] < room <= scene.points[other] and standing[scene.seat] > min(standing):
        return {"code": "keeps_game_going", "seat": taker, "card": str(other)}
    return None


def stops_moon(scene: Scene, card: Card, other: Card) -> Reason | None:
    def stops(card: Card) -> bool:
        return scene.is_sure_to_take(card) and scene.has_penalty(card)

    shooter = _rival_shooter(scene)
    if shooter is not None and stops(card) and not stops(other):
        return {"code": "stops_moon", "seat": shooter}
    return None


def own_moon(scene: Scene, card: Card, other: Card) -> Reason | None:
    if scene.seat not in scene.shooters() or not _hints_at_moon(scene):
        return None
    hearts = scene.held[Suit.HEARTS]
    if hearts and scene.under_and_over(hearts[-1])[1]:
        return None  # With a higher heart still out, this is more likely bad luck than a moon.
    if scene.is_sure_to_take(card) and not scene.is_sure_to_take(other):
        return {"code": "own_moon"}
    return None


def takes_jack(scene: Scene, card: Card, other: Card) -> Reason | None:
    def takes(card: Card) -> bool:
        return JACK_OF_DIAMONDS in (*scene.table, card) and scene.is_sure_to_take(card)

    if scene.rules.jack_of_diamonds and takes(card) and not takes(other):
        return {"code": "takes_jack"}
    return None


def spares_partner(scene: Scene, card: Card, other: Card) -> Reason | None:
    partner_is_taking = scene.is_beaten(card) and scene.trick.taker in scene.side
    if partner_is_taking and scene.points[card] <= 0 < scene.points[other]:
        return {"code": "spares_partner", "seat": scene.trick.taker}
    return None


def sheds_penalty(scene: Scene, card: Card, other: Card) -> Reason | None:
    is_heavy = card.suit == Suit.SPADES and scene.points[card] > max(0, scene.points[other])
    if is_heavy and scene.is_beaten(card) and scene.trick.taker not in scene.side:
        return {"code": "sheds_penalty", "card": str(card)}
    return None


def ducks_points(scene: Scene, card: Card, other: Card) -> Reason | None:
    if scene.on_table > 0 and scene.is_beaten(card) and not scene.is_beaten(other):
        return {"code": "ducks_points", "points": scene.on_table}
    return None


def keeps_queen_back(scene: Scene, card: Card, other: Card) -> Reason | None:
    if other == QUEEN_OF_SPADES and not scene.is_beaten(other):
        return {"code": "keeps_queen_back"}
    return None


def stays_under_queen(scene: Scene, card: Card, other: Card) -> Reason | None:
    exposed = other > QUEEN_OF_SPADES > card and not scene.is_beaten(other)
    if exposed and scene.may_follow_with(QUEEN_OF_SPADES):
        return {"code": "stays_under_queen", "card": str(other)}
    return None


def sheds_catcher(scene: Scene, card: Card, other: Card) -> Reason | None:
    is_clean = not scene.has_penalty(card) and not scene.behind
    if (
        scene.queen_is_out
        and card > QUEEN_OF_SPADES > other
        and (is_clean or scene.is_beaten(card))
    ):
        return {"code": "sheds_catcher", "card": str(card)}
    return None


def dead_suit(scene: Scene, card: Card, other: Card) -> Reason | None:
    if not scene.table and not scene.out[other.suit] and not scene.is_sure_to_take(card):
        return {"code": "dead_suit", "suit": letter_of(other.suit)}
    return None


def moon_threat(scene: Scene, card: Card, other: Card) -> Reason | None:
    """True when the choice fights for the trick, or keeps a higher heart from the shooter."""
    shooter = _rival_shooter(scene)
    if shooter is None:
        return None
    fights = scene.has_penalty(card) and scene.is_beaten(other) and not scene.is_beaten(card)
    keeps_heart = (
        other.suit == Suit.HEARTS
        and (card.suit != Suit.HEARTS or card < other)
        and scene.is_beaten(other)
        and scene.trick.taker in scene.shooters()
    )
    return {"code": "moon_threat", "seat": shooter} if fights or keeps_heart else None


def void_behind(scene: Scene, card: Card, other: Card) -> Reason | None:
    suit = other.suit
    keeps_clear = scene.is_beaten(card) if scene.table else card.suit != suit
    if not keeps_clear or scene.is_beaten(other) or not scene.out[suit]:
        return None
    penalties = [out for cards in scene.out for out in cards if scene.points[out] > 0]
    for seat in scene.behind:
        is_void = seat not in scene.side and seat not in scene.followers[suit]
        if not scene.table and seat not in scene.followers[card.suit]:
            continue  # It could throw points on either lead.
        if is_void and any(seat in scene.holders(penalty) for penalty in penalties):
            return {"code": "void_behind", "seat": seat, "suit": letter_of(suit)}
    return None


def smokes_queen(scene: Scene, card: Card, other: Card) -> Reason | None:
    leads_spade = not scene.table and card.suit == Suit.SPADES and other.suit != Suit.SPADES
    if leads_spade and scene.queen_is_out and scene.held[Suit.SPADES][-1] < QUEEN_OF_SPADES:
        return {"code": "smokes_queen"}
    return None


def safe_lead(scene: Scene, card: Card, other: Card) -> Reason | None:
    def must_lose(card: Card) -> bool:
        under, over = scene.under_and_over(card)
        return over > 0 and not under

    if not scene.table and must_lose(card) and not must_lose(other):
        return {"code": "safe_lead"}
    return None


def free_trick(scene: Scene, card: Card, other: Card) -> Reason | None:
    is_clean = not scene.behind and not scene.has_penalty(card)
    if is_clean and not scene.is_beaten(card) and card > other and card.rank >= HIGH_CARD:
        return {"code": "free_trick"}
    return None


def makes_void(scene: Scene, card: Card, other: Card) -> Reason | None:
    if len(scene.held[card.suit]) == 1 < len(scene.held[other.suit]) and scene.out[card.suit]:
        return {"code": "makes_void", "suit": letter_of(card.suit)}
    return None


def sheds_heart(scene: Scene, card: Card, other: Card) -> Reason | None:
    is_thrown = bool(scene.table) and card.suit == Suit.HEARTS != scene.trick.suit
    if is_thrown and card == scene.held[Suit.HEARTS][-1]:
        return {"code": "sheds_heart", "card": str(card)}
    return None


def highest_duck(scene: Scene, card: Card, other: Card) -> Reason | None:
    ducks = [held for held in scene.held[card.suit] if scene.is_beaten(held)]
    if card.suit == scene.trick.suit and ducks and card == ducks[-1]:
        return {"code": "highest_duck"}
    return None


def _hints_at_moon(scene: Scene) -> bool:
    penalties = scene.rules.penalties
    scoring = sum(
        any(card in penalties for card in trick.cards) for trick in scene.position.tricks.finished
    )
    return scoring >= TRICKS_THAT_HINT_AT_A_MOON


def _rival_shooter(scene: Scene) -> int | None:
    """Return the rival who has every point so far."""
    shooters = [seat for seat in scene.shooters() if scene.penalties_taken(seat)]
    if len(shooters) != 1 or shooters[0] in scene.side or not _hints_at_moon(scene):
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
    dead_suit,
    moon_threat,
    void_behind,
    smokes_queen,
    safe_lead,
    free_trick,
    makes_void,
    sheds_heart,
    highest_duck,
)
