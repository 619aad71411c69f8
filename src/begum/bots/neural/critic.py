"""The critic: from every holding, between two tricks, the outcome that each seat can expect.

It judges self-play in training, and in search it cuts short the play of imagined worlds. It is
never shown a real table's cards. Its rows are written as the policy's are, the leader first.
"""

from functools import cache

import numpy as np

from begum.bots.neural.layers import CHUNK, WEIGHTS, Layers, read_weights
from begum.bots.neural.seats import NOBODY, collector, danger, queens, rivalry, slot, standing
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.bits import compilable, count, highest, put
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Doubles, Floats, Ints
from begum.bots.sim.play import cost, partner, seat_after
from begum.bots.sim.scoring import may_end, usual_spread

SUIT_WIDTH, TABLE_WIDTH = 95, 156
OUTPUTS_PER_MOON = 4.0  # the network's outputs are kept near 1
PARTNERS = [2, 3, 0, 1, 4]  # they share their fate, so each gets the sum of both outputs
# SLOTS[players, steps]: `slot`, for numpy. Seats that a table lacks get the slots left over.
SLOTS = np.array([[0, 1, 3, 2, 4]] * 4 + [[0, 1, 2, 3, 4], [0, 1, 2, 4, 3]])


@compilable
def _reveal_suit(state: Ints, suit: int, row: Floats) -> None:
    cards = at.SUIT << 13 * suit
    live = cards & state[at.DECK] & ~state[at.GONE]
    row[suit] = 1
    row[4] = state[at.PLAYERS] - 4
    for step in range(state[at.PLAYERS]):
        holding = state[at.HOLDING + seat_after(state, state[at.TURN], step)]
        held, column, rest = holding & cards, 5 + 18 * slot(state, step), live
        for rank in range(min(6, count(live))):
            row[column + rank] = rest & -rest & held != 0
            rest &= rest - 1
        rest = live
        for rank in range(min(4, count(live))):
            row[column + 6 + rank] = held >> highest(rest) & 1
            rest ^= 1 << highest(rest)
        put(
            row,
            column + 10,
            (
                count(held) == 0,
                count(held) <= 1,
                count(held) <= 2,
                count(held) * 0.25,
                count(live & ~held & (held & -held) - 1) * 0.25 if held else 0.0,
                holding & at.QUEEN != 0,
                held & state[at.PRIZE] != 0,
                queens(state, held & state[at.PENALTIES] & ~at.QUEEN),
            ),
        )


@compilable
def _losers(state: Ints, seat: int, cards: int) -> int:
    """How many of its cards of a suit a rival could beat, were they led from the top."""
    mine, losers = state[at.HOLDING + seat] & cards, 0
    for rounds in range(count(mine)):
        card, beaten = highest(mine), False
        mine ^= 1 << card
        for other in range(state[at.PLAYERS]):
            if other != seat and other != partner(state, seat):
                theirs = state[at.HOLDING + other] & cards
                beaten |= theirs >> card != 0 and count(theirs) > rounds
        losers += beaten
    return losers


@compilable
def _reveal_seat(state: Ints, seat: int, taker: int, row: Floats, column: int) -> None:
    held, leads = state[at.HOLDING + seat], seat == state[at.TURN]
    may_shoot = taker in (NOBODY, seat, partner(state, seat))
    alone, losers, in_hearts, exits = may_shoot and taker != NOBODY, 0, 0, 0
    for suit in range(4):
        cards, sure = at.SUIT << 13 * suit, False
        mine = held & cards
        for other in range(state[at.PLAYERS]):
            theirs = state[at.HOLDING + other] & cards
            sure |= 0 < mine & -mine < theirs & -theirs
        exits += sure
        lost = _losers(state, seat, cards) if may_shoot else 0
        losers += lost
        in_hearts += lost * (cards == at.HEARTS)
    for guards in range(5):
        row[column + guards] = held & at.QUEEN != 0 and count(held & at.SPADES) > guards
    nearness, greed = may_shoot * 2 / (1 + losers), state[at.GREED + seat] / 100
    put(
        row,
        column + 5,
        (
            state[at.SCORED + seat] * 2.6 / state[at.MOON_WORTH],
            alone,
            alone * count(state[at.GONE] & state[at.PENALTIES]) * 0.2,
            count(held & at.OVER_QUEEN) * (state[at.GONE] & at.QUEEN == 0),
            count(held & at.HIGH_CARDS) * 0.25,
            count(held & at.LOW_CARDS) * 0.25,
            greed,
            greed * may_shoot,
            exits * 0.5,
            exits == 0 and leads,
            nearness,
            may_shoot and losers == 0,
            may_shoot and in_hearts == 0,
            nearness * (in_hearts == 0),
            nearness * leads,
            nearness * alone,
            held & state[at.PRIZE] != 0,
            queens(state, held & at.OVER_QUEEN),
            state[at.NO_TRICKS_BONUS] != 0 and not state[at.TAKEN + seat],
            rivalry(state, seat),
            danger(state, seat, 0),
            danger(state, seat, cost(state, at.QUEEN & ~state[at.GONE])) == 1,
            may_end(state) * standing(state, seat),
        ),
    )


@compiled
def _reveal(states: Ints, suits: Floats, table: Floats) -> None:
    for index in range(len(states)):
        state, row = states[index], table[index]
        for suit in range(4):
            _reveal_suit(state, suit, suits[4 * index + suit])
        taker = collector(state)
        column = put(
            row,
            0,
            (
                count(state[at.GONE]) * 0.03,
                not state[at.GONE],
                taker == NOBODY,
                state[at.GONE] & state[at.BREAKERS] != 0 or not state[at.LEAD_BAN],
                state[at.PLAYERS] == 3,
                state[at.PLAYERS] == 5,
                state[at.TEAMS],
                state[at.COST + at.QUEEN_CARD] > 13,
                state[at.PENALTIES] & at.OVER_QUEEN != 0,
                state[at.SUN],
                state[at.MOON] > at.ADD and may_end(state),
            ),
        )
        row[column + slot(state, state[at.SHIFT])] = 1
        for step in range(state[at.PLAYERS]):
            seat = seat_after(state, state[at.TURN], step)
            _reveal_seat(state, seat, taker, row, column + 5 + 28 * slot(state, step))


def reveal(states: Ints) -> tuple[Floats, Floats]:
    """A row for each suit and one for the table."""
    suits = np.zeros((4 * len(states), SUIT_WIDTH), np.float32)
    table = np.zeros((len(states), TABLE_WIDTH), np.float32)
    _reveal(states, suits, table)
    return suits, table


def slots(states: Ints) -> Ints:
    """For each state and seat, its column of the critic's outputs."""
    players, seats = states[:, at.PLAYERS, None], np.arange(at.MOST_SEATS)
    steps = np.where(seats < players, (seats - states[:, at.TURN, None]) % players, seats)
    found: Ints = SLOTS[players, steps]
    return found


@compiled
def _handicaps(states: Ints, points: Doubles, found: Doubles) -> None:
    for row in range(len(states)):
        state = states[row]
        for seat in range(state[at.PLAYERS]):
            found[row, seat] = (state[at.TOTAL + seat] + points[row, seat]) / usual_spread(state)


def handicaps(states: Ints, points: Doubles) -> Doubles:
    """What each seat's total with these points takes from its log-odds of winning the game."""
    found = np.full(points.shape, 1e4)
    _handicaps(states, np.ascontiguousarray(points), found)
    return found


class Critic(Layers):
    def outputs(self, suits: Floats, table: Floats) -> Floats:
        """As [state, part of an outcome, slot]: points over par, moons, and log-odds to win."""
        position = np.hstack([self.rectified("suit", suits).reshape(len(table), -1), table])
        hidden = self.rectified("deep", self.rectified("wide", position))
        found = self.linear("value", hidden) + self.linear("direct", table)
        return found.reshape(len(table), 3, at.MOST_SEATS)

    def outcomes(self, states: Ints) -> Doubles:
        """As `batch.outcomes`, with estimates for unsettled states, whose points sum to 0."""
        outcomes, unsettled = batch.outcomes(states), batch.unsettled(states)
        for start in range(0, len(unsettled), CHUNK):
            rows = unsettled[start : start + CHUNK]
            some = states[rows]
            found = np.take_along_axis(self.outputs(*reveal(some)), slots(some)[:, None], axis=2)
            found += some[:, at.TEAMS, None, None] * found[..., PARTNERS]
            points = found[:, batch.POINTS] * some[:, at.MOON_WORTH, None] / OUTPUTS_PER_MOON
            logs = found[:, batch.CHANCES] - handicaps(some, points)
            odds = np.exp(logs - logs.max(axis=1, keepdims=True))
            odds *= (1 + some[:, at.TEAMS, None]) / odds.sum(axis=1, keepdims=True)
            outcomes[rows] = np.stack([points, found[:, batch.MOONS] / OUTPUTS_PER_MOON, odds], 1)
        return outcomes


@cache
def shipped() -> Critic:
    return Critic(read_weights(WEIGHTS / "critic.npz"))
