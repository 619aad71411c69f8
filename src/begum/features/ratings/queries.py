"""Stored ratings, and the order that they put accounts in."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, select

from begum.features.accounts.queries import Account
from begum.features.accounts.schema import accounts
from begum.features.ratings.schema import meetings
from begum.features.ratings.skill import Skill, least_mu_above, shown
from begum.infra.database.upserts import insert_if_new
from begum.people.schema import people


class Threshold(NamedTuple):
    """What the leaderboard asks for."""

    games: int
    opponents: int


def add_rated_game(
    connection: Connection, account: Account, skill: Skill, opponents: Collection[str]
) -> None:
    person = account.person_id
    met = sum(
        insert_if_new(connection, meetings, person_id=person, other_id=other) for other in opponents
    )
    counts = {"rated_games": account.rated_games + 1, "opponents": account.opponents + met}
    mine = accounts.update().where(accounts.c.person_id == person)
    connection.execute(mine, skill._asdict() | counts)


def _has_reached(threshold: Threshold) -> ColumnElement[bool]:
    return and_(
        accounts.c.rated_games >= threshold.games, accounts.c.opponents >= threshold.opponents
    )


# A range, unlike IS NOT NULL, is sure to use the index.
_NOT_BANNED = accounts.c.person_id.not_in(
    select(people.c.id).where(people.c.banned_at >= 0).correlate(None)
)


def leaders(
    connection: Connection, threshold: Threshold, limit: int, provisional: bool = False
) -> list[tuple[str, Account]]:
    """The best accounts that have reached the threshold, or are on the way. Each with its name."""
    reached = _has_reached(threshold)
    query = (
        select(people.c.name, accounts)
        .join_from(accounts, people, people.c.id == accounts.c.person_id)
        .where(~reached & (accounts.c.rated_games > 0) if provisional else reached, _NOT_BANNED)
    )
    rows = connection.execute(query.order_by(accounts.c.mu.desc()).limit(limit))
    return [(name, Account(*account)) for name, *account in rows]


def rank(connection: Connection, account: Account, threshold: Threshold) -> int | None:
    """Those who are shown the same rating have the same rank."""
    if account.rated_games < threshold.games or account.opponents < threshold.opponents:
        return None
    is_ahead = accounts.c.mu >= least_mu_above(shown(account.mu))
    ahead = select(func.count()).where(_has_reached(threshold), _NOT_BANNED, is_ahead)
    return 1 + (connection.scalar(ahead) or 0)
