"""Who is rated for a game, and where each account stands."""

from typing import NamedTuple

from sqlalchemy import Connection

from begum.features.accounts import queries as accounts
from begum.features.accounts.queries import Account
from begum.features.ratings import queries, skill
from begum.features.ratings.queries import Threshold
from begum.people.personal_data import Json
from begum.play.services import Services
from begum.table.outcome import Outcome

_LEADERS_SHOWN = 100


class RatingChange(NamedTuple):
    before: int
    after: int


def rate_game(
    connection: Connection, outcome: Outcome, opened_at: float
) -> dict[str, RatingChange]:
    """Moves the ratings, in the transaction that counts the game."""
    seated = [result.person for result in outcome.results if result.person]
    # Signing up only once a game looks won must not make it count.
    rated = {
        person: account
        for person, account in accounts.lock(connection, seated).items()
        if outcome.rated and account.created_at <= opened_at
    }
    skills = skill.rate(outcome.results, rated) if rated else {}
    for person, account in rated.items():
        queries.add_rated_game(connection, account, skills[person], rated.keys() - {person})
    return {
        person: RatingChange(skill.shown(account.mu), skill.shown(skills[person].mu))
        for person, account in rated.items()
    }


def export(connection: Connection, person: str) -> Json:
    account = accounts.of(connection, person)
    return {
        "account": account
        and {
            "rating": skill.shown(account.mu),
            "mu": account.mu,
            "sigma": account.sigma,
            "rated_games": account.rated_games,
        }
    }


class Ratings:
    def __init__(self, services: Services) -> None:
        limits = services.limits
        self._database = services.database
        self._threshold = Threshold(limits.leaderboard_games, limits.leaderboard_opponents)

    async def for_matching(self, person: str) -> int:
        """A guest counts as a newcomer."""
        account = await self._database.read(accounts.of, person)
        return skill.shown(account.mu if account else skill.NEWCOMER.mu)

    async def standing(self, person: str) -> Json | None:
        """None for a guest."""
        account = await self._database.read(accounts.of, person)
        if account is None:
            return None
        return {
            "rating": skill.shown(account.mu),
            "games": account.rated_games,
            "opponents": account.opponents,
            "provisional": account.rated_games < skill.PROVISIONAL_GAMES,
            "rank": await self._database.read(queries.rank, account, self._threshold),
            "needed": self._threshold._asdict(),
        }

    async def leaderboard(self) -> Json:
        """Provisional players fill the room that the ranked ones leave."""
        best = await self._database.read(queries.leaders, self._threshold, _LEADERS_SHOWN)
        room = _LEADERS_SHOWN - len(best)
        coming = await self._database.read(queries.leaders, self._threshold, room, provisional=True)
        ratings = [skill.shown(account.mu) for _, account in best]
        return {
            "leaders": [
                _leader(name, account, 1 + ratings.index(rating))
                for (name, account), rating in zip(best, ratings, strict=True)
            ],
            "provisional": [_leader(name, account, None) for name, account in coming],
            "needed": self._threshold._asdict(),
            "bots": skill.BOT_RATINGS,
        }


def _leader(name: str, account: Account, rank: int | None) -> Json:
    return {
        "id": account.person_id,
        "name": name,
        "rating": skill.shown(account.mu),
        "games": account.rated_games,
        "rank": rank,
    }
