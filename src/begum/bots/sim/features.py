"""What the network is shown of a four-player state: only what the seat on turn knows.

Ranks are given relative to the cards still out, and seats relative to the one on turn. There are
three parts: a row for each suit, a row for the table, and a row for each card on offer.
"""

from typing import NamedTuple

import numpy as np

from begum.bots.sim import counted_features
from begum.bots.sim import layout as at
from begum.bots.sim.bits import above, below, count, highest, lowest, suit_of
from begum.bots.sim.compiled import compiled, inner
from begum.bots.sim.layout import Floats, Ints

SUIT_WIDTH, TABLE_WIDTH, CARD_WIDTH = 64, 104, 48
ALL = (1 << 52) - 1
# MISSES[k, n]: the chance that one of k seats holds none of n cards dealt among them.
MISSES = np.array([[(1 - 1 / max(k, 1)) ** n for n in range(14)] for k in range(4)])


class Features(NamedTuple):
    suits: Floats
    table: Floats
    cards: Floats
    owners: Ints  # for each card, its row of `suits`: 4 * state + suit


@inner
def points_in(cards: int) -> int:
    return count(cards & at.HEARTS) + 13 * count(cards & at.QUEEN)


@inner
def _describe_suit(state: Ints, suit: int, out: int, received: int, row: Floats) -> None:
    seat, cards = state[at.TURN], at.SUIT << 13 * suit
    mine, out, received = state[at.HOLDING + seat] & cards, out & cards, received & cards
    row[suit] = 1
    for step in range(6):
        row[4 + step] = count(mine) > step
        row[10 + step] = count(out) > step + max(0, step - 3)
    row[16] = count(out) * 0.125
    rest = mine | out
    for step in range(min(8, count(rest))):
        row[17 + step] = 1 if rest & -rest & mine else -0.5
        rest &= rest - 1
    rest = mine | out
    for step in range(min(5, count(rest))):
        row[25 + step] = 1 if mine >> highest(rest) & 1 else -0.5
        rest ^= 1 << highest(rest)
    rest = mine
    for step in range(min(3, count(mine))):
        row[30 + step] = count(out & (rest & -rest) - 1) * 0.25
        rest &= rest - 1
    rest = mine
    for step in range(min(2, count(mine))):
        row[33 + step] = count(out >> highest(rest)) * 0.25
        rest ^= 1 << highest(rest)
    row[35] = state[at.PLACE] > 0 and cards >> state[at.BEST] & 1 > 0
    row[36] = count(received & at.LOW_CARDS)
    row[37] = count(received & ~at.LOW_CARDS) * 0.5
    for step in range(1, 4):
        other, column = (seat + step) & 3, 32 + 6 * step
        played = state[at.PLAYED + other] & cards
        row[column] = state[at.VOID + other] & cards != 0 or out == 0
        row[column + 1] = count(played) * 0.33
        latest = played & state[at.LATEST]
        if latest & (state[at.TOPPED] | state[at.LED]):
            row[column + 2] = 0.25 + count(out & latest - 1) * 0.2
        elif latest:
            row[column + 3] = 0.25 + count(out & latest - 1) * 0.2
        known = state[at.GAVE + seat] & out
        if known and step == state[at.SHIFT]:
            row[column + 4] = count(known) * 0.5
            row[column + 5] = count((mine | out) & (known & -known) - 1) * 0.15


@inner
def _describe_table(state: Ints, out: int, row: Floats) -> None:
    seat, place = state[at.TURN], state[at.PLACE]
    mine, taken = state[at.HOLDING + seat], state[at.GONE] ^ state[at.TRICK]
    if state[at.TO_PASS]:
        row[1 + count(state[at.GAVE + seat])] = 1
    else:
        row[4 + place] = 1
        row[8] = taken == 0
    row[9 + state[at.SHIFT]] = 1
    row[13] = count(taken) * 0.03
    row[14] = max(0, count(taken) - 28) * 0.08
    row[15] = state[at.GONE] & at.HEARTS != 0
    row[16] = mine & at.QUEEN != 0
    row[17] = out & at.QUEEN != 0
    row[18] = state[at.TRICK] & at.QUEEN != 0
    if out & state[at.GAVE + seat] & at.QUEEN:
        row[18 + state[at.SHIFT]] = 1
    row[22] = count(mine & at.OVER_QUEEN)
    row[23] = count(out & at.OVER_QUEEN)
    row[24] = count(out & at.UNDER_QUEEN) * 0.2
    for step in range(5):
        row[25 + step] = count(mine & at.UNDER_QUEEN) > step and not taken & at.QUEEN
    row[30] = mine & 1
    row[31] = taken & at.POINTS == 0
    for step in range(4):
        other, column = (seat + step) & 3, 32 + 12 * step
        took, played = state[at.TAKEN + other], state[at.PLAYED + other]
        row[column] = count(took & at.HEARTS) * 0.15
        row[column + 1] = took & at.QUEEN != 0
        row[column + 2] = count(took) * 0.06
        row[column + 3] = place > 0 and state[at.TAKER] == other
        if taken & at.POINTS & ~took:
            continue  # How a seat has played matters most while it may still shoot the moon.
        row[column + 4] = took & at.POINTS != 0
        row[column + 5] = count(took & at.POINTS) * 0.2
        row[column + 6] = count(played & state[at.LED] & at.HIGH_CARDS) * 0.5
        row[column + 7] = count(played & state[at.LED] & at.LOW_CARDS) * 0.5
        row[column + 8] = count(played & state[at.THROWN] & at.LOW_CARDS & ~at.POINTS)
        row[column + 9] = count(played & state[at.THROWN] & (at.HIGH_CARDS | at.POINTS)) * 0.5
        row[column + 10] = count(played & ~state[at.THROWN] & ~took & at.LOW_CARDS) * 0.3
        row[column + 11] = count(played & took & at.POINTS & at.HIGH_CARDS) * 0.5
        row[80] += took & at.POINTS != 0
    if place:
        best = state[at.BEST]
        row[81] = count(state[at.TRICK] & at.HEARTS) * 0.5
        row[82] = count(out & above(best)) * 0.2
        row[83] = count(out & below(best)) * 0.2
        row[84] = out & above(best) == 0
        row[85] = mine & below(best) != 0
        row[86] = mine & suit_of(best) == 0
        row[87] = row[80] and state[at.TAKEN + state[at.TAKER]] & at.POINTS != 0


@inner
def _describe_card(state: Ints, card: int, out: int, received: int, row: Floats) -> None:
    seat, place, bit, suit = state[at.TURN], state[at.PLACE], 1 << card, suit_of(card)
    mine, known = state[at.HOLDING + seat], state[at.GAVE + seat] & out
    under, over = count(out & below(card)), count(out & above(card))
    row[0] = card % 13 * 0.15 - 0.9
    row[1], row[2] = under * 0.2, over * 0.2
    for step in range(4):
        row[3 + step] = under <= step
        row[7 + step] = over <= step
    row[11] = count(mine & below(card)) * 0.33
    row[12] = mine & below(card) == 0
    row[13] = mine & above(card) == 0
    row[14] = bit == at.QUEEN
    row[15] = bit & at.OVER_QUEEN != 0 and (out | mine | state[at.TRICK]) & at.QUEEN != 0
    row[16] = bit & at.HEARTS != 0
    row[17] = bit & at.UNDER_QUEEN != 0 and out & at.QUEEN != 0
    row[18] = bit & received != 0
    row[19] = count(known & above(card)) * 0.5
    row[20] = count(known & below(card)) * 0.5
    row[21] = count(mine & suit) == 1
    if state[at.TO_PASS]:
        row[22], row[23] = 1, card == 0
    elif place and not suit >> state[at.BEST] & 1:
        row[24] = 1
    elif place and card < state[at.BEST]:
        row[25] = 1
        row[26] = mine & above(card) & below(state[at.BEST]) == 0
    else:
        holders = 0
        for step in range(1, 4):
            holders += state[at.VOID + ((seat + step) & 3)] & suit == 0
        stands, all_follow = 1.0, 1.0
        for step in range(1, 4 - place):
            if state[at.VOID + ((seat + step) & 3)] & suit:
                all_follow = 0.0
            else:
                stands *= 1 - MISSES[holders, under] * (1 - MISSES[holders, over])
                all_follow *= 1 - MISSES[holders, under + over]
        row[27], row[28] = 1, stands
        row[29] = stands * (1 - all_follow)
        row[30] = row[29] * (out & at.QUEEN != 0) * 2
        row[31] = stands * min(points_in(state[at.TRICK] | bit), 6) * 0.4


@compiled
def _describe(
    states: Ints,
    rows: Ints,
    options: Ints,
    suits: Floats,
    table: Floats,
    cards: Floats,
    owners: Ints,
) -> None:
    place = 0
    for index in range(len(rows)):
        state = states[rows[index]]
        seat = state[at.TURN]
        out = ALL & ~state[at.GONE] & ~state[at.HOLDING + seat]
        received = 0 if state[at.TO_PASS] else state[at.GAVE + ((seat - state[at.SHIFT]) & 3)]
        mine, tallies = state[at.HOLDING + seat], 0
        for suit in range(4):
            row, its = suits[4 * index + suit], at.SUIT << 13 * suit
            _describe_suit(state, suit, out, received, row)
            tallies += counted_features.describe_suit(mine & its, out & its, row[56:])
        counted_features.describe_table(state, out, tallies, table[index, 88:])
        _describe_table(state, out, table[index])
        rest = options[index]
        while rest:
            card, row = lowest(rest), cards[place]
            _describe_card(state, card, out, received, row)
            counted_features.describe_card(state, card, out, tallies, row[28], row[32:])
            owners[place] = 4 * index + card // 13
            rest &= rest - 1
            place += 1


def describe(states: Ints, rows: Ints, options: Ints) -> Features:
    """Column 0 of `table` is left for training to say how much the seat wants the moon."""
    offered = int(np.bitwise_count(options).sum())
    features = Features(
        np.zeros((4 * len(rows), SUIT_WIDTH), np.float32),
        np.zeros((len(rows), TABLE_WIDTH), np.float32),
        np.zeros((offered, CARD_WIDTH), np.float32),
        np.empty(offered, np.int64),
    )
    _describe(states, rows, options, *features)
    return features
