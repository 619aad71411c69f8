"""Ratings of players and of puzzles. An answer is a game between the two, rated by OpenSkill."""

import math
from typing import NamedTuple

from openskill.models import BradleyTerryFull


class Skill(NamedTuple):
    mu: float  # on Elo's scale
    sigma: float  # how unsure `mu` is

    @property
    def shown(self) -> int:
        return round(self.mu)


NEWCOMER = Skill(1200, 250)
# The stock's own estimate is worth about ten answers, so a few newcomers cannot carry it off.
_STOCK_SIGMA = 100
# With this beta, 400 points are odds of ten to one. Tau keeps a rating from ever setting hard, and
# gamma is 1 since the library's default, made for large teams, hardly lets sigma fall.
_MODEL = BradleyTerryFull(beta=400 / math.log(10) / math.sqrt(2), tau=10, gamma=lambda *_: 1.0)


def untried(rating: int) -> Skill:
    """Of a puzzle that nobody has answered."""
    return Skill(rating, _STOCK_SIGMA)


def after_answer(player: Skill, puzzle: Skill, is_right: bool) -> tuple[Skill, Skill]:
    teams = [[_MODEL.rating(*player)], [_MODEL.rating(*puzzle)]]
    (solver,), (solved,) = _MODEL.rate(teams, ranks=[0, 1] if is_right else [1, 0])
    return Skill(solver.mu, solver.sigma), Skill(solved.mu, solved.sigma)
