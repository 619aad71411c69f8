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
def params_of(rules: Rules) -> Ints:
    params = np.zeros(at.PARAMS_SIZE, np.int64)
    for card, cost in rules.card_points.items():
        params[at.COST + card] = cost
    params[at.PLAYERS] = rules.players
    params[at.DECK] = bits(rules.deck)
    params[at.OPENER] = 1 << rules.opening_card
    params[at.OPENINGS] = at.CLUBS if rules.opening == "any_club" else params[at.OPENER]
    params[at.PENALTIES] = bits(rules.penalties)
    every_trick_counts = rules.sun or rules.no_tricks_bonus
    params[at.AT_STAKE] = bits(rules.deck if every_trick_counts else rules.card_points)
    params[at.FIRST_BAN] = 0 if rules.points_on_first_trick else params[at.PENALTIES]
    params[at.LEAD_BAN] = at.HEARTS if rules.must_break_hearts else 0
    params[at.BREAKERS] = bits(rules.heart_breakers)
    params[at.SPARED] = at.QUEEN if rules.hearts_instead_of_queen else 0
    params[at.TEAMS] = rules.teams
    params[at.NO_TRICKS_BONUS] = NO_TRICKS_BONUS if rules.no_tricks_bonus else 0
    params[at.MOON_WORTH] = 0 if rules.moon == "off" else rules.moon_worth
    params[at.SUN] = rules.sun
    return params


def fresh_states(holdings: Ints, shifts: Ints | int, params: Ints) -> Ints:
    """Hands just dealt, one for each row of `holdings`. A shift of 0 means no pass."""
    states = np.zeros((len(holdings), at.STATE_SIZE), np.int64)
    states[:, at.HOLDING : at.HOLDING + holdings.shape[1]] = holdings
    states[:, at.SHIFT] = shifts
    passing = states[:, at.SHIFT] > 0
    states[:, at.TO_PASS] = passing * PASS_SIZE * params[at.PLAYERS]
    states[:, at.TURN] = np.where(passing, 0, (holdings & params[at.OPENER]).argmax(axis=1))
    return states


def shuffled(hands: int, params: Ints, rng: np.random.Generator) -> Ints:
    """The holdings of that many random deals."""
    deck = np.array([1 << card for card in cards_in(int(params[at.DECK]))])
    order = rng.permuted(np.tile(deck, (hands, 1)), axis=1)
    holdings: Ints = order.reshape(hands, params[at.PLAYERS], -1).sum(axis=2)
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
        state[at.TURN], params = position.leader, params_of(rules)
        for card in position.plays:
            play(state, params, int(card))
        state[at.HOLDING : at.HOLDING + rules.players] = 0
    state[at.HOLDING + seat] = bits(position.holding)
    return state
