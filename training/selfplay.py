"""Play a round of hands. Then, at some decisions, try another card in the very same deal.

The two lines share their cards and the noise on their choices, so most of the luck cancels.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from begum.bots.neural import rollout
from begum.bots.neural.critic import Critic
from begum.bots.neural.policy import Policy
from begum.bots.sim import batch
from begum.bots.sim import layout as at
from begum.bots.sim.compiled import compiled
from begum.bots.sim.layout import Doubles, Floats, Ints
from begum.bots.sim.load import undealt
from begum.rules import Rules

FURTHER = 0.3  # at the end of each trick, the chance that both lines go on before they are judged
NOISE, RIVAL_NOISE = 0.5, 2.0  # in logits: on the learner's choices, and at most on a rival's
CLOSE = 4.0  # in logits: choices much further apart than this are seldom compared
PASS_WEIGHT, SEEKER_WEIGHT = 0.5, 0.4  # how often such choices are compared, against others
MOON_CONCEDED = 3.0  # charged on top of a rival's moon, since people try for more than networks do
TRACE = 0.7  # lambda, for each trick


class Decisions(NamedTuple):
    """A row for each decision."""

    states: Ints
    hands: Ints
    options: Ints
    chosen: Ints
    logits: Floats  # of every option in turn


class Pairs(NamedTuple):
    states: Ints
    chosen: Ints
    other: Ints
    gains: Doubles  # of the chosen card over the other, in standard points
    level_gains: Doubles  # the same in points alone, as if the totals were level


@compiled
def _list_cards(options: Ints, owners: Ints, cards: Ints) -> None:
    place = 0
    for index in range(len(options)):
        for card in range(52):
            if options[index] >> card & 1:
                owners[place], cards[place] = index, card
                place += 1


def _listed(options: Ints) -> tuple[Ints, Ints]:
    """For every option in turn, its row and its card."""
    owners, cards = np.empty((2, int(np.bitwise_count(options).sum())), np.int64)
    _list_cards(options, owners, cards)
    return owners, cards


def is_standard(states: Ints) -> NDArray[np.bool_]:
    """Whether each hand is dealt, played and scored as in the standard game, at any totals."""
    columns = slice(at.PLAYERS, at.STATE_SIZE)
    same: NDArray[np.bool_] = (states[:, columns] == undealt(Rules())[columns]).all(axis=1)
    return same


def levelled(states: Ints) -> Ints:
    """The same hands as the first of a standard game."""
    level = states.copy()
    level[:, at.TOTAL : at.TOTAL + at.MOST_SEATS], level[:, at.TARGET] = 0, Rules().target
    return level


def _closeness(states: Ints) -> Doubles:
    """Wider where the policy has seen fewer hands, and so may be further off."""
    most = states[:, at.TOTAL : at.TOTAL + at.MOST_SEATS].max(axis=1)
    far_from_the_end = most + states[:, at.MOON_WORTH] < states[:, at.TARGET]
    return CLOSE * np.where(is_standard(states) & far_from_the_end, 1, 1.5)


def _conceded(states: Ints, outcomes: Doubles, seats: Ints) -> Doubles:
    """The chance that another side shoots the moon."""
    moons, seated = outcomes[:, batch.MOONS], np.arange(at.MOST_SEATS) < states[:, at.PLAYERS, None]
    found: Doubles = moons.sum(axis=1, where=seated) / (1 + states[:, at.TEAMS])
    return found - moons[np.arange(len(states)), seats]


def rewards(states: Ints, outcomes: Doubles, seats: Ints) -> Doubles:
    """What the outcomes are worth to the seat. A seeker minds that less, and is paid for a moon."""
    rows = np.arange(len(states))
    greed, shot = states[rows, at.GREED + seats] / 100, outcomes[rows, batch.MOONS, seats]
    paid: Doubles = batch.worths(states, outcomes, seats) * (1 - 0.8 * greed) + 26 * greed * shot
    return paid


class Round:
    def __init__(
        self, states: Ints, learner: Policy, rival: Policy, rivals: Ints, rng: np.random.Generator
    ) -> None:
        """Play the states out. `rivals` is 1 for each hand and seat that `rival` plays."""
        self._policies, self._rivals, self._rng = (learner, rival), rivals, rng
        self._noise = rng.gumbel(size=(len(states), 52)).astype(np.float32)
        self._rival_noise = float(rng.uniform(0, RIVAL_NOISE))
        made: list[Decisions] = []
        between = []
        for tricks in range(batch.ALL_TRICKS + 1):
            rows, options = batch.advance(states, np.arange(len(states)), stops=tricks)
            while len(rows):
                cards = self._choose(states, rows, rows, options, made)
                rows, options = batch.advance(states, rows, cards, tricks)
            between.append(states.copy())
        #: [tricks finished, hand]: the state then.
        self.between = np.stack(between)
        self.decisions = Decisions(*map(np.concatenate, zip(*made, strict=True)))

    def expected(self, critic: Critic) -> Doubles:
        """The critic's outcome for each of `between`."""
        outcomes = critic.outcomes(self.between.reshape(-1, at.STATE_SIZE))
        return outcomes.reshape(*self.between.shape[:2], *outcomes.shape[1:])

    def _choose(
        self,
        states: Ints,
        rows: Ints,
        hands: Ints,
        options: Ints,
        made: list[Decisions] | None = None,
    ) -> Ints:
        cards, players = np.empty_like(rows), self._rivals[hands, states[rows, at.TURN]]
        for player, scale in enumerate((NOISE, self._rival_noise)):
            its = np.flatnonzero(players == player)
            if len(its):
                logits = rollout.rate(self._policies[player], states, rows[its], options[its])
                owners, listed = _listed(options[its])
                noise = self._noise[hands[its][owners], listed]
                cards[its] = batch.pick(options[its], logits + scale * noise)
                if made is not None and not player:
                    found = states[rows[its]], hands[its], options[its], cards[its], logits
                    made.append(Decisions(*found))
        return cards

    def returns(self, expected: Doubles) -> tuple[Ints, Doubles]:
        """The unsettled states between tricks, each with its lambda-return, as an outcome."""
        ahead = expected.copy()
        for tricks in reversed(range(len(ahead) - 1)):
            later = expected[tricks + 1]
            ahead[tricks] = later + TRACE * (ahead[tricks + 1] - later)
        states = self.between.reshape(-1, at.STATE_SIZE)
        rows = batch.unsettled(states)
        return states[rows], ahead.reshape(len(states), 3, -1)[rows]

    def pairs(self, wanted: int, critic: Critic, expected: Doubles) -> Pairs:
        """About that many decisions of the learner's, each against a card that it nearly chose."""
        picked, other = self._close_calls(wanted)
        made = self.decisions
        before, hands = made.states[picked], made.hands[picked]
        seats, horizons = before[:, at.TURN], self._rng.geometric(1 - FURTHER, len(hands))
        stops = np.minimum(batch.ALL_TRICKS, before[:, at.TRICKS] + horizons)
        states = before.copy()
        rows, options = batch.advance(states, np.arange(len(states)), other, stops)
        while len(rows):
            # The other seats pass as they did before: they cannot see this one's pass.
            turns = states[rows, at.TURN]
            again = self.between[0, hands[rows], at.GAVE + turns] & options
            fresh = (states[rows, at.TO_PASS] == 0) | (turns == seats[rows])
            cards = np.bitwise_count((again & -again) - 1).astype(np.int64)
            cards[fresh] = self._choose(states, rows[fresh], hands[rows[fresh]], options[fresh])
            rows, options = batch.advance(states, rows, cards, stops)
        first, second = expected[stops, hands], critic.outcomes(states)
        gains, level_gains = (
            rewards(some, first, seats) - rewards(some, second, seats)
            for some in (before, levelled(before))
        )
        gains -= MOON_CONCEDED * (
            _conceded(before, first, seats) - _conceded(before, second, seats)
        )
        return Pairs(before, made.chosen[picked], other, gains, level_gains)

    def _close_calls(self, wanted: int) -> tuple[Ints, Ints]:
        made = self.decisions
        owners, cards = _listed(made.options)
        is_chosen = cards == made.chosen[owners]
        gaps = made.logits[is_chosen][owners] - made.logits
        weights = (1 + (gaps / _closeness(made.states)[owners]) ** 2) ** -1.5 * ~is_chosen
        # To pick sooner a card that was passed anyway would change nothing.
        turns = made.states[:, at.TURN]
        passed = self.between[0, made.hands, at.GAVE + turns][owners]
        passing = (made.states[:, at.TO_PASS] > 0)[owners]
        weights = weights * np.where(passing, PASS_WEIGHT * (~passed >> cards & 1), 1)
        seeks = made.states[np.arange(len(turns)), at.GREED + turns] > 0
        weights *= np.where(seeks, SEEKER_WEIGHT, 1)[owners]
        kept = self._rng.random(len(weights)) < weights * wanted / weights.sum()
        return owners[kept], cards[kept]
