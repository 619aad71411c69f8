"""INSERT … ON CONFLICT, which SQLAlchemy offers only for one kind of database at a time."""

from sqlalchemy import Connection, Table
from sqlalchemy.dialects import postgresql, sqlite


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    if connection.dialect.name == "postgresql":
        return postgresql.insert(table)
    return sqlite.insert(table)


def insert_if_new(connection: Connection, table: Table, **row: object) -> bool:
    query = upsert(connection, table).values(row).on_conflict_do_nothing()
    return connection.execute(query.returning(*table.primary_key)).first() is not None
