"""What the critic is shown: all four holdings, of a hand of self-play or of a sampled world."""

import numpy as np

from begum.bots.sim import layout as at
from begum.bots.sim.bits import above, below, count, highest
from begum.bots.sim.compiled import compiled, inner
from begum.bots.sim.features import points_in
from begum.bots.sim.layout import Floats, Ints

SUIT_WIDTH, TABLE_WIDTH = 80, 120


@inner
def _holding(state: Ints, seat: int) -> int:
    """During the pass, a seat already counts as holding what has been set aside for it."""
    coming = state[at.GAVE + ((seat - state[at.SHIFT]) & 3)] if state[at.TO_PASS] else 0
    return int(state[at.HOLDING + seat] | coming)


@inner
def _describe_suit(state: Ints, suit: int, row: Floats) -> None:
    cards = at.SUIT << 13 * suit
    live = cards & ~state[at.GONE]
    led = state[at.PLACE] > 0 and cards >> state[at.BEST] & 1 > 0
    row[76 + suit] = 1
    for step in range(4):
        held, column = _holding(state, (state[at.TURN] + step) & 3) & cards, 19 * step
        rest = live
        for rank in range(min(6, count(live))):
            row[column + rank] = rest & -rest & held != 0
            rest &= rest - 1
        rest = live
        for rank in range(min(4, count(live))):
            row[column + 6 + rank] = held >> highest(rest) & 1
            rest ^= 1 << highest(rest)
        for length in range(3):
            row[column + 10 + length] = count(held) <= length
        row[column + 13] = count(held) * 0.25
        row[column + 14] = count(live & ~held & (held & -held) - 1) * 0.25 if held else 0
        row[column + 15] = _holding(state, (state[at.TURN] + step) & 3) & at.QUEEN != 0
        if led and step < 4 - state[at.PLACE]:
            row[column + 16] = held & below(state[at.BEST]) != 0
            row[column + 17] = held & above(state[at.BEST]) != 0
        elif led:
            row[column + 18] = state[at.TAKER] == (state[at.TURN] + step) & 3


@inner
def _losers(state: Ints, seat: int, cards: int) -> int:
    """How many of its cards of a suit another seat could beat, were they led from the top."""
    mine, losers = _holding(state, seat) & cards, 0
    for rounds in range(count(mine)):
        card, beaten = highest(mine), False
        mine ^= 1 << card
        for step in range(1, 4):
            theirs = _holding(state, (seat + step) & 3) & cards
            beaten |= theirs >> card != 0 and count(theirs) > rounds
        losers += beaten
    return losers


@inner
def _describe_run(state: Ints, seat: int, taker: int, row: Floats) -> None:
    """How near a seat is to winning every trick, and whether it can be rid of the lead."""
    taken = (state[at.GONE] ^ state[at.TRICK]) & at.POINTS
    may_shoot = not taken & ~state[at.TAKEN + seat]
    losers = in_hearts = exits = 0
    for suit in range(4):
        cards = at.SUIT << 13 * suit
        mine, sure = _holding(state, seat) & cards, False
        for step in range(1, 4):
            theirs = _holding(state, (seat + step) & 3) & cards
            sure |= 0 < mine & -mine < theirs & -theirs
        exits += sure
        if may_shoot:
            lost = _losers(state, seat, cards)
            losers += lost
            in_hearts += lost * (cards == at.HEARTS)
    row[0] = exits * 0.5
    row[1] = exits == 0 and (taker == seat or (taker < 0 and state[at.TURN] == seat))
    if may_shoot and not (state[at.TRICK] & at.POINTS and _is_beaten(state, seat)):
        row[2] = 2 / (1 + losers)
        row[3] = losers == 0
        row[4] = in_hearts == 0
        row[5] = row[2] * row[4]
        row[6] = row[2] * (taker == seat or (taker < 0 and state[at.TURN] == seat))
        row[7] = row[2] * (taken != 0)


@inner
def _is_beaten(state: Ints, seat: int) -> bool:
    if (seat - state[at.TURN]) & 3 < 4 - state[at.PLACE]:
        return not state[at.HOLDING + seat] & above(state[at.BEST])
    return bool(state[at.TAKER] != seat)


@inner
def _describe_table(state: Ints, styles: Floats, row: Floats) -> None:
    taken, place, best = state[at.GONE] ^ state[at.TRICK], state[at.PLACE], state[at.BEST]
    row[place] = 1
    row[4 + state[at.SHIFT]] = 1
    row[8] = count(taken) * 0.03
    row[9] = taken == 0
    row[10] = taken & at.POINTS == 0
    row[11] = state[at.GONE] & at.HEARTS != 0
    row[12] = state[at.TRICK] & at.QUEEN != 0
    row[13] = count(state[at.TRICK] & at.HEARTS) * 0.5
    # Who takes the trick if all who are still to play duck when they can.
    taker = state[at.TAKER] if place else -1
    for step in range(4 - place if place else 0):
        held = _holding(state, (state[at.TURN] + step) & 3)
        if held & above(best) and not held & below(best):
            taker = (state[at.TURN] + step) & 3
            held &= above(best)
            best = highest(held & -held)
        elif held & at.QUEEN and not held & (above(best) | below(best)):
            row[14] = taken != 0
        elif held & at.QUEEN & below(best):
            row[14] = 1
    for step in range(4):
        seat, column = (state[at.TURN] + step) & 3, 16 + 18 * step
        held, took = _holding(state, seat), state[at.TAKEN + seat]
        alone = took & at.POINTS != 0 and taken & at.POINTS & ~took == 0
        row[column] = points_in(took) * 0.1
        row[column + 1] = alone
        row[column + 2] = alone * count(took & at.POINTS) * 0.2
        row[column + 3] = taker == seat
        row[column + 4] = (taker == seat) * (points_in(state[at.TRICK]) * 0.1 + row[14])
        row[column + 5] = count(held & at.OVER_QUEEN) * (taken & at.QUEEN == 0)
        if held & at.QUEEN:
            for guards in range(5):
                row[column + 6 + guards] = count(held & at.SPADES) > guards
        row[column + 11] = count(held & at.HIGH_CARDS) * 0.25
        row[column + 12] = count(held & at.LOW_CARDS) * 0.25
        if state[at.TO_PASS]:
            row[column + 13] = 1 - count(state[at.GAVE + seat]) / 3
        row[column + 14] = (held | state[at.GAVE + ((seat - state[at.SHIFT]) & 3)]) & at.QUEEN != 0
        row[column + 15] = styles[seat, 0]
        row[column + 16] = styles[seat, 0] * (taken & at.POINTS & ~took == 0)
        row[column + 17] = styles[seat, 1]
        row[15] += alone
        _describe_run(state, seat, taker, row[88 + 8 * step :])


@compiled
def _describe_world(states: Ints, styles: Floats, suits: Floats, table: Floats) -> None:
    for index in range(len(states)):
        for suit in range(4):
            _describe_suit(states[index], suit, suits[4 * index + suit])
        _describe_table(states[index], styles[index], table[index])


def describe_world(states: Ints, styles: Floats) -> tuple[Floats, Floats]:
    """A row for each suit and one for the table. `styles` are zeros outside training."""
    suits = np.zeros((4 * len(states), SUIT_WIDTH), np.float32)
    table = np.zeros((len(states), TABLE_WIDTH), np.float32)
    _describe_world(states, styles, suits, table)
    return suits, table
