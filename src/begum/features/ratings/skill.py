"""Ratings from finishing places, by OpenSkill's Plackett-Luce model."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from begum.features.accounts.queries import Account
from begum.features.accounts.schema import NEW_MU, NEW_SIGMA
from begum.table.outcome import SeatResult
from begum.table.turns import COVERING_LEVEL


class Skill(NamedTuple):
    mu: float
    sigma: float  # how unsure `mu` is


# One game of Hearts is mostly luck. The library's own sigma would let it move a rating by 250.
_MODEL = PlackettLuce(mu=NEW_MU, sigma=NEW_SIGMA)
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
PROVISIONAL_GAMES = 10

_NEWCOMER_RATING = 1500
_POINTS_FOR_ONE_MU = 40
# docs/community.md says how these were measured.
BOT_RATINGS = {"easy": 1130, "medium": 1500, "hard": 1710, "expert": 1825}
_BOT_SIGMA = 1.0
# Anyone can make a guest and have it lose, so a result against one counts this little.
_GUEST_WEIGHT = 0.025
# A guest's seat counts in full only if a bot played all of it: a few moves can throw a game.
_GUEST_SHARE_THAT_TAINTS = 0.25


def shown(mu: float) -> int:
    """The number that players see."""
    return round(_NEWCOMER_RATING + _POINTS_FOR_ONE_MU * (mu - NEWCOMER.mu))


def least_mu_above(rating: int) -> float:
    """Where the number shown passes `rating`."""
    return NEWCOMER.mu + (rating + 0.5 - _NEWCOMER_RATING) / _POINTS_FOR_ONE_MU


def bot_skill(level: str) -> Skill:
    lead = (BOT_RATINGS[level] - _NEWCOMER_RATING) / _POINTS_FOR_ONE_MU
    return Skill(NEWCOMER.mu + lead, _BOT_SIGMA)


def nearest_bot(rating: float) -> str:
    return min(BOT_RATINGS, key=lambda level: abs(BOT_RATINGS[level] - rating))


def after_game(skills: Sequence[Skill], scores: Sequence[float]) -> list[Skill]:
    """The lowest score is best. A shared place is worth the mean of the places shared."""
    outcomes = []
    for order in _orders(scores):
        rated = _MODEL.rate([[_MODEL.rating(*skills[seat])] for seat in order])
        outcomes.append({seat: player for seat, (player,) in zip(order, rated, strict=True)})
    return [
        Skill(
            fmean(each[seat].mu for each in outcomes), fmean(each[seat].sigma for each in outcomes)
        )
        for seat in range(len(skills))
    ]


def _orders(scores: Sequence[float]) -> Iterator[tuple[int, ...]]:
    """Every way to break the ties."""
    for order in permutations(range(len(scores))):
        if [scores[seat] for seat in order] == sorted(scores):
            yield order


class _Opponent(NamedTuple):
    skill: Skill
    total: float
    weight: float  # how much a result against this seat counts


def rate(results: Sequence[SeatResult], accounts: Mapping[str, Account]) -> dict[str, Skill]:
    """The accounts' new skills. A bot's rating never moves."""
    seats = [_as_played(result, accounts) for result in results]
    skills = {}
    for number, result in enumerate(results):
        if result.person and (account := accounts.get(result.person)):
            old, others = Skill(account.mu, account.sigma), seats[:number] + seats[number + 1 :]
            if result.quit:  # last, and against guests too
                new = _against(old, math.inf, [other._replace(weight=1) for other in others])
                skills[result.person] = new._replace(mu=min(old.mu, new.mu))
            else:
                skills[result.person] = _against(old, result.total, others)
    return skills


def _as_played(result: SeatResult, accounts: Mapping[str, Account]) -> _Opponent:
    """A seat is whoever really played it: its person and the covering bot, by their moves."""
    if result.person is None:
        return _Opponent(bot_skill(result.bot), result.total, 1)
    account = accounts.get(result.person)
    own = Skill(account.mu, account.sigma) if account else NEWCOMER
    share = result.own_moves / max(1, result.own_moves + result.covered_moves)
    skill = _mean([own, bot_skill(COVERING_LEVEL)], [share, 1 - share])
    weight = 1 if account else max(_GUEST_WEIGHT, 1 - share / _GUEST_SHARE_THAT_TAINTS)
    return _Opponent(skill, result.total, weight)


def _against(own: Skill, total: float, others: Sequence[_Opponent]) -> Skill:
    """The mean new skill, if each opponent were in the game only with the chance of its weight."""
    skills, chances = [], []
    for counted in product((True, False), repeat=len(others)):
        pairs = list(zip(others, counted, strict=True))
        if chance := math.prod(
            other.weight if is_in else 1 - other.weight for other, is_in in pairs
        ):
            field = [_Opponent(own, total, 1), *(other for other, is_in in pairs if is_in)]
            game = [each.skill for each in field], [each.total for each in field]
            skills.append(after_game(*game)[0] if any(counted) else own)
            chances.append(chance)
    return _mean(skills, chances)


def _mean(skills: Sequence[Skill], weights: Sequence[float]) -> Skill:
    return Skill(*(fmean(values, weights) for values in zip(*skills, strict=True)))
