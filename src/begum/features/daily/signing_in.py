"""A guest who signs in takes their tries along, for the days on which the account has none.

Otherwise a new phone would cost a streak, or offer a second try at cards that were just played.
"""

from contextlib import suppress

from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError

from begum.features.accounts.service import Accounts
from begum.features.daily.deals import SEAT
from begum.features.daily.schema import tries
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job
from begum.play.schema import tables
from begum.play.services import Services
from begum.table import duplicate

MOVED = "daily_moved"  # a job, under the id of a table whose seat is to follow its try

_AT_ONCE = 2  # of the latest tables. The rest may be a year's, and signing in does not wait.


class SigningIn:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        self._jobs = services.jobs
        services.jobs.register(MOVED, self._move_seat)
        services.get(Accounts).guest_observers.append(self._follow)

    async def _follow(self, guest: str, account: str) -> None:
        moved = None
        while moved is None:
            with suppress(IntegrityError):  # the account has just begun one of those days
                moved = await self._database.write(_move_tries, guest, account)
        for job in moved[:_AT_ONCE]:
            await self._jobs.run_if_waiting(job)
        if moved[_AT_ONCE:]:
            self._jobs.wake(MOVED)

    async def _move_seat(self, job: Job) -> None:
        if account := await self._database.read(_whose, job.key):
            live = await self._tables.open(job.key)
            if guest := live.table.people[SEAT]:
                await self._tables.change(live, duplicate.sign_in, guest, account)
        await self._database.write(jobs.finish, job)


def _move_tries(connection: Connection, guest: str, account: str) -> list[Job]:
    """The jobs for their tables, latest first."""
    own = tries.alias()
    taken = select(own.c.date).where(own.c.person_id == account)
    query = tries.update().where(tries.c.person_id == guest, tries.c.date.not_in(taken))
    query = query.values(person_id=account)
    rows = connection.execute(query.returning(tries.c.date, tries.c.table_id)).all()
    moved = [Job(MOVED, table_id) for _, table_id in sorted(rows, reverse=True)]
    for job in moved:
        jobs.add(connection, job)
    return moved


def _whose(connection: Connection, table_id: str) -> str | None:
    """None if the person or the table has been deleted."""
    query = select(tries.c.person_id).join(tables, tables.c.id == tries.c.table_id)
    person: str | None = connection.scalar(query.where(tries.c.table_id == table_id))
    return person
