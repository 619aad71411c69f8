"""Stored ratings, and the order that they put accounts in."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, func, select

from begum.features.accounts.queries import Account
from begum.features.accounts.schema import accounts
from begum.features.ratings.schema import meetings
from begum.features.ratings.skill import Skill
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


def _is_ranked(threshold: Threshold) -> ColumnElement[bool]:
    # A range, unlike IS NOT NULL, is sure to use the index.
    banned = select(people.c.id).where(people.c.banned_at >= 0).correlate(None)
    return and_(
        accounts.c.rated_games >= threshold.games,
        accounts.c.opponents >= threshold.opponents,
        accounts.c.person_id.not_in(banned),
    )


def leaders(connection: Connection, threshold: Threshold, limit: int) -> list[tuple[str, Account]]:
    """The best accounts, each with its name."""
    query = (
        select(people.c.name, accounts)
        .join_from(accounts, people, people.c.id == accounts.c.person_id)
        .where(_is_ranked(threshold))
    )
    rows = connection.execute(query.order_by(accounts.c.mu.desc()).limit(limit))
    return [(name, Account(*account)) for name, *account in rows]


def rank(connection: Connection, account: Account, threshold: Threshold) -> int | None:
    if account.rated_games < threshold.games or account.opponents < threshold.opponents:
        return None
    ahead = select(func.count()).select_from(accounts).where(_is_ranked(threshold))
    return 1 + (connection.scalar(ahead.where(accounts.c.mu > account.mu)) or 0)
