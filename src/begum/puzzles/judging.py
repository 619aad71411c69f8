"""Which choices are right: a quick search proposes an answer, and a large one confirms it.

Gaps are in mistakes, the coach's unit: 1 is a point of the standard game, or 3% of a win.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from begum.bots.search.rollouts import EXTRA_VARIANCE, Rollouts
from begum.bots.sim.batch import CHANCES, POINTS
from begum.bots.sim.layout import Doubles
from begum.coach.comparison import measure_of
from begum.coach.results import Measure
from begum.coach.thresholds import least_mistake
from begum.puzzles.equivalence import legal_choices, stand_in
from begum.puzzles.hindsight import every_follow_up
from begum.rules import Cards, Position

LEVEL = 0.5  # a right choice is no further behind than this, and surely by less than a mistake
SURELY = 2.5  # standard errors
# Each batch of worlds is spent only on the choices that are still in doubt.
SCREEN_WORLDS = (10, 10)
PLAY_WORLDS = (160, 160, 320, 640)
PASS_WORLDS = (12, 24, 48, 96, 192, 384)
PLAYED_OUT_PASS_WORLDS = 256
# With this many cards in hand, this many of the seat's later decisions are made with hindsight.
# With more, one is, and only after a lead: there the order of two cards is most often all one.
HINDSIGHT = {3: 1, 4: 2, 5: 3, 6: 2, 7: 2, 8: 1}
HINDSIGHT_WORLDS = 20
# What the quick search must see between the right choices and the rest.
PLAY_MARGIN, PASS_MARGIN = 2.0, 1.1


class Ruling(NamedTuple):
    """A position's choices, each standing for those that cannot differ from it."""

    measure: Measure
    right: list[Cards]  # the best first
    wrong: dict[Cards, float]  # each with its gap, the nearest first


def screen(position: Position, seed: int) -> Ruling | None:
    """A first ruling on the likeliest choices, from the critic's verdicts in a few worlds."""
    rollouts = Rollouts(position, seed)
    tried = list(dict.fromkeys(stand_in(position, cards) for cards in rollouts.priors))
    margin = PASS_MARGIN if position.must_pass else PLAY_MARGIN
    batches = []
    for worlds, share in zip(SCREEN_WORLDS, (0.6, 1), strict=True):
        batches.append(rollouts.estimate(tried, worlds))
        outcomes = np.concatenate(batches, axis=1)
        measure = measure_of(outcomes[:, :, CHANCES, position.seat], rollouts.may_end)
        costs = _costs(position, measure, outcomes).mean(axis=1)
        gaps = dict(zip(tried, (costs - costs.min()).tolist(), strict=True))
        ruling = _ruling(measure, gaps)
        if not ruling.wrong or min(ruling.wrong.values()) < share * margin:
            return None
    return ruling


def confirm(position: Position, proposed: Ruling, seed: int) -> Ruling | None:
    """Rule on every legal choice in fresh worlds. None unless each is surely right or wrong."""
    rollouts = Rollouts(position, seed)
    measure, (best, *rivals) = proposed.measure, [*proposed.right, *proposed.wrong]
    race = _Race(position, rollouts, measure, best)
    if not position.must_pass:
        is_clear = _holds_with_hindsight(position, rollouts, proposed) and race.settle(
            rivals, rollouts.play_out, PLAY_WORLDS
        )
        return race.ruling() if is_clear else None

    # Playing out 286 passes is too noisy. The critic judges them, the likeliest first, and only
    # the wrong pass that comes nearest is then played out as well.
    every = {stand_in(position, cards) for cards in legal_choices(position)}
    for passes in (rivals, sorted(every - {best, *rivals})):
        if not race.settle(passes, rollouts.estimate, PASS_WORLDS):
            return None
    if not (ruling := race.ruling()):
        return None
    outcomes = rollouts.play_out([best, next(iter(ruling.wrong))], PLAYED_OUT_PASS_WORLDS)
    of_best, of_nearest = _costs(position, measure, outcomes)
    return ruling if (of_nearest - of_best).mean() > LEVEL else None


def _holds_with_hindsight(position: Position, rollouts: Rollouts, ruling: Ruling) -> bool:
    """Whether the wrong cards stay wrong when they are followed up as well as can be."""
    is_lead = not position.tricks.current.cards
    if not (decisions := HINDSIGHT.get(len(position.holding), int(is_lead))):
        return True
    tried = [ruling.right[0], *ruling.wrong]
    outcomes, origins = every_follow_up(rollouts, position.seat, tried, HINDSIGHT_WORLDS, decisions)
    least = np.full(len(tried) * HINDSIGHT_WORLDS, np.inf)
    np.minimum.at(least, origins, _costs(position, ruling.measure, outcomes[None])[0])
    of_best, *of_wrong = least.reshape(len(tried), -1).mean(axis=1)
    return bool(min(of_wrong) - of_best > LEVEL)


class _Race:
    """Tries choices against the best, in the same worlds, until each is right or wrong."""

    def __init__(self, position: Position, rollouts: Rollouts, measure: Measure, best: Cards):
        self._position, self._rollouts = position, rollouts
        self._measure, self._best = measure, best
        self._gaps = {best: 0.0}

    def settle(
        self,
        tried: list[Cards],
        play: Callable[[list[Cards], int], Doubles],
        batches: Sequence[int],
    ) -> bool:
        behind = np.empty((2, len(tried), 0))
        for worlds in batches:
            outcomes = play([self._best, *tried], worlds)
            # The standings can make a costly card wise, so the bots' own measure must agree.
            costs = np.stack(
                [_costs(self._position, self._measure, outcomes), -self._rollouts.worths(outcomes)]
            )
            behind = np.concatenate([behind, costs[:, 1:] - costs[:, :1]], axis=2)
            (gap, for_game), count = behind.mean(axis=2), behind.shape[2]
            noise = np.sqrt((behind[0].var(axis=1) + EXTRA_VARIANCE / count) / count)
            right = (abs(gap) <= LEVEL) & (gap + SURELY * noise < 1) & (for_game < 1)
            wrong = (gap - SURELY * noise >= 1) & (for_game > LEVEL)
            in_doubt = ~(right | wrong)
            # A choice that is better than the best, or lies between right and wrong, ends the race.
            between = (gap - noise > LEVEL) & (gap + noise < 1 + LEVEL / 2)
            if (between | (gap + noise < -LEVEL)).any():
                return False
            self._gaps |= {tried[row]: float(gap[row]) for row in np.flatnonzero(~in_doubt)}
            tried, behind = [tried[row] for row in np.flatnonzero(in_doubt)], behind[:, in_doubt]
            if not tried:
                return True
        return False

    def ruling(self) -> Ruling | None:
        ruling = _ruling(self._measure, self._gaps)
        return ruling if ruling.wrong else None


def _costs(position: Position, measure: Measure, outcomes: Doubles) -> Doubles:
    """As [choice, world], in mistakes. Only differences have a meaning."""
    points = outcomes[:, :, POINTS, : position.rules.players]
    over_par = points[:, :, position.seat] - points.mean(axis=2)
    costs: Doubles = -outcomes[:, :, CHANCES, position.seat] if measure == "win" else over_par
    return costs / least_mistake(measure, position.rules)


def _ruling(measure: Measure, gaps: dict[Cards, float]) -> Ruling:
    ranked = sorted(gaps, key=gaps.__getitem__)
    return Ruling(
        measure,
        [cards for cards in ranked if gaps[cards] <= LEVEL],
        {cards: gaps[cards] for cards in ranked if gaps[cards] > LEVEL},
    )
