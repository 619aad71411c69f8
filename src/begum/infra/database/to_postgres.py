"""Moves every table of the schema from SQLite to PostgreSQL, and checks the copy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import blake2b
from typing import NamedTuple

from sqlalchemy import Connection, MetaData, Table, func, select

from begum.infra.database import migrations
from begum.infra.database.backup import CannotCopy
from begum.infra.database.database import Database

Rows = Iterable[Sequence[object]]

_ROWS_AT_ONCE = 5000


class _Fingerprint(NamedTuple):
    rows: int
    digest: int


def move(source: Database, target: Database, report: Callable[[str, int], object]) -> None:
    """One transaction: after any failure the target is as empty as it was."""
    with source.engine.connect() as old, target.engine.begin() as new:
        old.exec_driver_sql("BEGIN")  # every table as of one moment
        migrations.lift_time_limits(new)
        metadata = MetaData()  # as the migrations made it, so that no table can be left behind
        metadata.reflect(new, only=lambda name, _: name != "alembic_version")
        for table in metadata.sorted_tables:
            if new.execute(select(table).limit(1)).first():
                raise CannotCopy(f"The new database must be empty, but has rows in {table.name}.")
        for table in metadata.sorted_tables:
            original = _fingerprint(_copied(_rows(old, table), new, table))
            if _fingerprint(_rows(new, table)) != original:
                raise CannotCopy(f"The copy of {table.name} differs from the original.")
            _continue_numbering(new, table)
            report(table.name, original.rows)
        new.exec_driver_sql("ANALYZE")


def _rows(connection: Connection, table: Table) -> Rows:
    return connection.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))


def _copied(rows: Rows, connection: Connection, table: Table) -> Iterator[Sequence[object]]:
    """Writes each row as it passes. COPY is many times as quick as INSERT."""
    import psycopg

    quote = connection.dialect.identifier_preparer.quote
    columns = ", ".join(quote(column.name) for column in table.columns)
    driver = connection.connection.driver_connection
    assert isinstance(driver, psycopg.Connection)
    try:
        with driver.cursor().copy(f"COPY {quote(table.name)} ({columns}) FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
                yield row
    except psycopg.Error as error:
        cause = str(error).partition("\n")[0]
        raise CannotCopy(f"PostgreSQL refused a row of {table.name}: {cause}.") from None


def _fingerprint(rows: Rows) -> _Fingerprint:
    """The same in any order, since the two databases sort text differently."""
    count = digest = 0
    for row in rows:
        count += 1
        digest += int.from_bytes(blake2b(repr(tuple(row)).encode(), digest_size=16).digest())
    return _Fingerprint(count, digest)


def _continue_numbering(connection: Connection, table: Table) -> None:
    if (column := table.autoincrement_column) is not None:
        sequence = func.pg_get_serial_sequence(table.name, column.name)
        connection.execute(select(func.setval(sequence, func.max(column))))
