"""The path of most moves to the disk: one statement, on a driver's connection that stays open."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Engine, Table
from sqlalchemy.exc import DBAPIError


class Inserter:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Any = None

    def insert(self, table: Table, rows: Sequence[Sequence[object]]) -> None:
        """Commits rows that have a value for every column: all of them, or none."""
        dialect = self._engine.dialect
        statement = _statement(table, len(rows), "?" if dialect.name == "sqlite" else "%s")
        try:
            self._connection = self._connection or self._connect()
            self._connection.execute(statement, [value for row in rows for value in row])
        except dialect.loaded_dbapi.Error as error:
            if not isinstance(error, dialect.loaded_dbapi.IntegrityError):
                self.close()
            raise DBAPIError.instance(
                None, None, error, dialect.loaded_dbapi.Error, dialect=dialect
            ) from None

    def _connect(self) -> Any:
        pooled = self._engine.raw_connection()
        pooled.detach()
        connection: Any = pooled.dbapi_connection
        self._pooled = pooled
        if self._engine.dialect.name == "postgresql":
            connection.autocommit = True  # as SQLite's connections already are
        return connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
            self._pooled.invalidate()  # its `close` would first roll back, which a lost one cannot


@lru_cache(maxsize=64)
def _statement(table: Table, rows: int, placeholder: str) -> str:
    columns = ", ".join(f'"{column.name}"' for column in table.c)
    row = f"({', '.join([placeholder] * len(table.c))})"
    return f'INSERT INTO "{table.name}" ({columns}) VALUES {", ".join([row] * rows)}'
