"""From the values of `begum.rules` to the states of the kernel, and back."""

from collections.abc import Iterable, Sequence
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
def _with_rules(rules: Rules) -> tuple[int, ...]:
    state = [0] * at.STATE_SIZE
    for card, cost in rules.card_points.items():
        state[at.COST + card] = cost
    state[at.TARGET] = rules.target if rules.hands is None else 0
    state[at.HALVES] = rules.exact_target_halves
    state[at.SHARES_TIE] = rules.tie == "share"
    state[at.PLAYERS] = rules.players
    state[at.DECK] = bits(rules.deck)
    state[at.OPENER] = 1 << rules.opening_card
    state[at.OPENINGS] = at.CLUBS if rules.opening == "any_club" else state[at.OPENER]
    state[at.PENALTIES] = bits(rules.penalties)
    state[at.PRIZE] = bits(rules.card_points) ^ state[at.PENALTIES]
    every_trick_counts = rules.sun or rules.no_tricks_bonus
    state[at.AT_STAKE] = bits(rules.deck if every_trick_counts else rules.card_points)
    state[at.FIRST_BAN] = 0 if rules.points_on_first_trick else state[at.PENALTIES]
    state[at.LEAD_BAN] = at.HEARTS if rules.must_break_hearts else 0
    state[at.BREAKERS] = bits(rules.heart_breakers)
    state[at.SPARED] = at.QUEEN if rules.hearts_instead_of_queen else 0
    state[at.TEAMS] = rules.teams
    state[at.NO_TRICKS_BONUS] = NO_TRICKS_BONUS if rules.no_tricks_bonus else 0
    state[at.MOON_WORTH] = rules.moon_worth
    state[at.MOON] = at.MOONS.index(rules.moon)
    state[at.SUN] = rules.sun
    return tuple(map(int, state))


def undealt(rules: Rules, totals: Sequence[int] = (), number: int = 1) -> list[int]:
    """The state of a game's hand `number` before any card is dealt."""
    state = list(_with_rules(rules))
    state[at.TOTAL : at.TOTAL + len(totals)] = totals
    state[at.HANDS_LEFT] = max(0, (rules.hands or 0) - number)
    state[at.SHIFT] = rules.direction(number).receiver(0, rules.players)
    return state


def state_of(position: Position) -> list[int]:
    """What the seat knows, as a state in which the other seats hold nothing."""
    rules, seat = position.rules, position.seat
    state = undealt(rules, position.totals, position.number)
    state[at.SHIFT] = position.direction.receiver(0, rules.players)
    if position.leader is None:
        state[at.TURN], state[at.TO_PASS] = seat, PASS_SIZE * rules.players
    else:
        state[at.GAVE + seat] = bits(position.passed)
        state[at.GAVE + position.direction.giver(seat, rules.players)] = bits(position.received)
        state[at.TURN] = position.leader
        for card in position.plays:
            play(state, int(card))
        state[at.HOLDING : at.HOLDING + rules.players] = [0] * rules.players
    state[at.HOLDING + seat] = bits(position.holding)
    return state


def unpack(cards: Ints) -> Ints:
    """Sets of cards as 52 zeros and ones each."""
    octets = np.ascontiguousarray(cards, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, count=52, bitorder="little").astype(np.int64)


def shuffled(states: Ints, rng: np.random.Generator) -> Ints:
    """Random holdings for undealt states, a column for each of the most seats there can be."""
    in_deck = unpack(states[:, at.DECK])
    order = np.argsort(rng.random(in_deck.shape) - in_deck, axis=1)
    seats = np.arange(len(DECK)) % states[:, at.PLAYERS, None]
    cards = 1 << order & states[:, at.DECK, None]
    return np.stack([(cards * (seats == seat)).sum(axis=1) for seat in range(at.MOST_SEATS)], 1)


def dealt(states: Ints, holdings: Ints) -> Ints:
    """Copies of undealt states with these holdings, ready for the pass or the first lead."""
    states = states.copy()
    states[:, at.HOLDING : at.HOLDING + holdings.shape[1]] = holdings
    passing = states[:, at.SHIFT] > 0
    states[:, at.TO_PASS] = passing * PASS_SIZE * states[:, at.PLAYERS]
    openers = (holdings & states[:, at.OPENER, None]).argmax(axis=1)
    states[:, at.TURN] = np.where(passing, 0, openers)
    return states
