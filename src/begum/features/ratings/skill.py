"""Ratings from finishing places, by OpenSkill's Plackett-Luce model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from begum.features.accounts.queries import Account
from begum.features.accounts.schema import NEW_MU, NEW_SIGMA
from begum.table.outcome import SeatResult


class Skill(NamedTuple):
    mu: float
    sigma: float  # how unsure `mu` is


# One game of Hearts is mostly luck. The library's own sigma would let it move a rating by 250.
_MODEL = PlackettLuce(mu=NEW_MU, sigma=NEW_SIGMA)
NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)
PROVISIONAL_GAMES = 10

_NEWCOMER_RATING = 1500
_POINTS_FOR_ONE_MU = 40
# The first three are about as far apart as benchmarks/ratings.py finds. `expert` is an estimate.
BOT_RATINGS = {"easy": 1130, "medium": 1500, "hard": 1710, "expert": 1760}
_BOT_SIGMA = 1.0


def shown(mu: float) -> int:
    """The number that players see."""
    return round(_NEWCOMER_RATING + _POINTS_FOR_ONE_MU * (mu - NEWCOMER.mu))


def bot_skill(level: str) -> Skill:
    lead = (BOT_RATINGS[level] - _NEWCOMER_RATING) / _POINTS_FOR_ONE_MU
    return Skill(NEWCOMER.mu + lead, _BOT_SIGMA)


def nearest_bot(rating: float) -> str:
    return min(BOT_RATINGS, key=lambda level: abs(BOT_RATINGS[level] - rating))


def after_game(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(*skill)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Skill(player.mu, player.sigma) for (player,) in rated]


def rate(results: Sequence[SeatResult], accounts: Mapping[str, Account]) -> dict[str, Skill]:
    """The accounts' new skills. A guest counts as a newcomer, and a bot's rating never moves."""

    def skill_of(result: SeatResult) -> Skill:
        if result.person is None:
            return bot_skill(result.bot)
        account = accounts.get(result.person)
        return Skill(account.mu, account.sigma) if account else NEWCOMER

    before = [skill_of(result) for result in results]
    after = after_game(before, [result.place for result in results])
    return {
        # Sharing last place with a stronger quitter must not be a way up.
        result.person: Skill(min(old.mu, new.mu), new.sigma) if result.quit else new
        for result, old, new in zip(results, before, after, strict=True)
        if result.person and result.person in accounts
    }
