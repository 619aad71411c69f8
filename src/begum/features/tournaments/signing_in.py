"""A guest who signs in takes their unfinished tournaments along to the account.

Otherwise an organiser would lose the room, and a player would leave behind an entry that nobody
can use.
"""

from sqlalchemy import Connection, select, union

from begum.features.accounts.service import Accounts
from begum.features.tournaments import changes, queries
from begum.features.tournaments.schema import entries, seats, tournaments
from begum.play.services import Services
from begum.table import attendance, duplicate


class SigningIn:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        services.get(Accounts).guest_observers.append(self._follow)

    async def _follow(self, guest: str, account: str) -> None:
        for code in await self._database.read(_unfinished, guest):
            # The table first, so that signing in again after a failure does the rest.
            await self._at_table(code, guest, account)
            if await self._database.write(_move, code, guest, account):
                await self._at_table(code, guest, account, listed_as=account)  # of a new round

    async def _at_table(
        self, code: str, guest: str, account: str, listed_as: str | None = None
    ) -> None:
        state = await self._database.read(queries.load, code)
        table = state.table_of(listed_as or guest)
        if table is None or table.is_over:
            return
        live = await self._tables.open(table.id)
        if listed_as or account not in state.entries:
            await self._tables.change(live, duplicate.sign_in, guest, account)
        elif live.table.seat_of(guest) is not None:
            await self._tables.change(live, attendance.leave, guest)


def _unfinished(connection: Connection, person: str) -> list[str]:
    entered = select(entries.c.tournament).where(entries.c.person_id == person)
    run = select(tournaments.c.id).where(tournaments.c.organiser_id == person)
    theirs = tournaments.c.id.in_(union(entered, run)), tournaments.c.phase != "over"
    return list(connection.scalars(select(tournaments.c.id).where(*theirs)))


def _move(connection: Connection, code: str, guest: str, account: str) -> bool:
    """False if the account has an entry of its own. It keeps that, and the guest leaves."""
    if queries.lock(connection, code).organiser_id == guest:
        queries.update(connection, code, organiser_id=account)
    if queries.status_of(connection, code, account):
        changes.leave(connection, code, guest)
        return False
    for rows in entries, seats:
        theirs = rows.c.tournament == code, rows.c.person_id == guest
        connection.execute(rows.update().where(*theirs).values(person_id=account))
    return True
