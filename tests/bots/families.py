"""Families of positions in which some cards are a plain blunder, each dealt from a seed."""

from random import Random

from begum.rules import DECK, Position, Suit, names, parse_cards

CLUBS, _, HEARTS, SPADES = (sorted(suit.cards) for suit in Suit)
QUEEN, KING, ACE = parse_cards("QS KS AS")


def _position(rng, held, plays, seat, **fields):
    """Seat 0 opened a hand with no pass. `seat` holds `held`, and random cards besides."""
    dealt = held + rng.sample(sorted(set(DECK) - {*held, *plays}), 13 - len(held))
    return Position.parse(
        {"number": 4, "seat": seat, "dealt": names(dealt), "leader": 0, "plays": names(plays)}
        | fields
    )


def queen_on_partner(seed):
    """Last to play, with a spade to spare, and the partner's ace or king is taking the trick."""
    rng = Random(seed)
    ours, other, best = sorted(rng.sample(CLUBS[1:], 3))
    led, followed, spare = rng.sample(SPADES[:10], 3)
    plays = [CLUBS[0], best, other, ours]
    plays += [led, rng.choice([KING, ACE]), followed]
    # Seat 1 took the first trick, so seat 2 is the partner of seat 0, which plays last.
    position = _position(rng, [CLUBS[0], QUEEN, spare], plays, 0, rules={"teams": True})
    return position, {QUEEN}


def ducking_a_moon(seed):
    """Seat 0 has the queen and four hearts, and leads another. Seat 2 has the ace."""
    rng = Random(seed)
    *lost, won = sorted(rng.sample(HEARTS[:-1], 4))
    *under, led = sorted(rng.sample(sorted(set(HEARTS[:-1]) - {*lost, won}), 3))
    low, followed = rng.sample(under, 2)
    clubs, spades = sorted(rng.sample(CLUBS[1:], 7)), rng.sample(SPADES[:10], 2)
    plays = [CLUBS[0], *clubs[:2], clubs[5]]  # taken by seat 3
    plays += [clubs[2], clubs[6], clubs[3], clubs[4]]  # by seat 0
    plays += [ACE, QUEEN, *spades]
    plays += [won, *lost]
    plays += [led, followed]
    held = [clubs[1], clubs[4], spades[0], lost[1], low, HEARTS[-1]]
    fields = {"rules": {"must_break_hearts": False}}
    position = _position(rng, held, plays, 2, **fields)
    return position, {card for card in position.legal_plays() if card < led}


FAMILIES = (queen_on_partner, ducking_a_moon)
