"""From the values of `begum.rules` to the rows of the kernel, and back."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.layout import Ints
from begum.bots.sim.play import play
from begum.rules import DECK, Card, Cards, Position, Rules
from begum.rules.passing import PASS_SIZE
from begum.rules.scoring import NO_TRICKS_BONUS


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def cards_in(cards: int) -> Cards:
    return tuple(card for card in DECK if cards >> card & 1)


@lru_cache(maxsize=256)
def book_of(rules: Rules) -> Ints:
    book = np.zeros(at.BOOK_SIZE, np.int64)
    for card, cost in rules.card_points.items():
        book[at.COST + card] = cost
    book[at.PLAYERS] = rules.players
    book[at.DECK] = bits(rules.deck)
    book[at.OPENER] = 1 << rules.opening_card
    book[at.OPENINGS] = at.CLUBS if rules.opening == "any_club" else book[at.OPENER]
    book[at.PENALTIES] = bits(rules.penalties)
    every_trick_counts = rules.sun or rules.no_tricks_bonus
    book[at.AT_STAKE] = bits(rules.deck if every_trick_counts else rules.card_points)
    book[at.FIRST_BAN] = 0 if rules.points_on_first_trick else book[at.PENALTIES]
    book[at.LEAD_BAN] = at.HEARTS if rules.must_break_hearts else 0
    book[at.BREAKERS] = bits(rules.heart_breakers)
    book[at.SPARED] = at.QUEEN if rules.hearts_instead_of_queen else 0
    book[at.TEAMS] = rules.teams
    book[at.NO_TRICKS_BONUS] = NO_TRICKS_BONUS if rules.no_tricks_bonus else 0
    book[at.MOON_WORTH] = 0 if rules.moon == "off" else rules.moon_worth
    book[at.SUN] = rules.sun
    return book


def fresh_states(holdings: Ints, shifts: Ints | int, book: Ints) -> Ints:
    """Hands just dealt, one for each row of `holdings`. A shift of 0 means no pass."""
    states = np.zeros((len(holdings), at.STATE_SIZE), np.int64)
    states[:, at.HOLDING : at.HOLDING + holdings.shape[1]] = holdings
    states[:, at.SHIFT] = shifts
    passing = states[:, at.SHIFT] > 0
    states[:, at.TO_PASS] = passing * PASS_SIZE * book[at.PLAYERS]
    states[:, at.TURN] = np.where(passing, 0, (holdings & book[at.OPENER]).argmax(axis=1))
    return states


def shuffled(hands: int, book: Ints, rng: np.random.Generator) -> Ints:
    """The holdings of that many random deals."""
    deck = np.array([1 << card for card in cards_in(int(book[at.DECK]))])
    order = rng.permuted(np.tile(deck, (hands, 1)), axis=1)
    holdings: Ints = order.reshape(hands, book[at.PLAYERS], -1).sum(axis=2)
    return holdings


def state_of(position: Position) -> Ints:
    """What the seat knows, as a state in which the other seats hold nothing."""
    rules, seat = position.rules, position.seat
    state = np.zeros(at.STATE_SIZE, np.int64)
    state[at.SHIFT] = position.direction.receiver(0, rules.players)
    if position.leader is None:
        state[at.TURN], state[at.TO_PASS] = seat, PASS_SIZE * rules.players
    else:
        state[at.GAVE + seat] = bits(position.passed)
        state[at.GAVE + position.direction.giver(seat, rules.players)] = bits(position.received)
        state[at.TURN], book = position.leader, book_of(rules)
        for card in position.plays:
            play(state, book, int(card))
        state[at.HOLDING : at.HOLDING + rules.players] = 0
    state[at.HOLDING + seat] = bits(position.holding)
    return state
