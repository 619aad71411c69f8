"""After a restore, no ranked game is dealt from a seed that the lost play may have used."""

from datetime import UTC, date, timedelta

from sqlalchemy import Connection, exists, select

from begum.features.daily.schema import days, tries
from begum.features.daily.time_zones import date_at
from begum.infra.database.upserts import upsert
from begum.play import projections
from begum.play.restoring import IS_UNFINISHED, append, new_seed
from begum.play.schema import tables
from begum.table.events.restoring import Unranked
from begum.table.state import Day

_DAY = timedelta(1)


def reseed(connection: Connection, now: float) -> None:
    """Marks every day whose seed could have been drawn by now, in any time zone."""
    today = date_at(now, UTC)
    not_over = connection.scalars(select(days.c.date).where(~days.c.is_over)).all()
    first, last = min([today - _DAY, *not_over]), max([today + 2 * _DAY, *not_over])
    for day in (first + offset * _DAY for offset in range((last - first).days + 1)):
        if day in not_over and connection.scalar(select(exists().where(tries.c.date == day))):
            _end(connection, day)
        else:
            new = {"seed": new_seed(), "restored": True}
            row = upsert(connection, days).values(date=day, is_over=False, **new)
            connection.execute(
                row.on_conflict_do_update(index_elements=["date"], set_=new, where=~days.c.is_over)
            )


def _end(connection: Connection, day: date) -> None:
    """Its results stand only with its seed, so the next day begins early."""
    connection.execute(days.update().filter_by(date=day), {"is_over": True, "restored": True})
    uncounted = select(tries.c.table_id).filter_by(date=day, ranked=True, points=None)
    query = tables.update().where(tables.c.id.in_(uncounted), IS_UNFINISHED)
    query = query.values(belongs_to=projections.stored(Day(str(day), ranked=False, ends_at=0)))
    for table_id in connection.scalars(query.returning(tables.c.id)).all():
        connection.execute(tries.update().filter_by(table_id=table_id), {"ranked": False})
        append(connection, [(table_id, Unranked())])
