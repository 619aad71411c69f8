import asyncio
import sqlite3
import threading
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import Column, Integer, MetaData, Table, bindparam, inspect, literal, select
from sqlalchemy.exc import DBAPIError

from begum.infra.database import CannotOpen, Database
from begum.infra.database.urls import database_url
from tests.harness import schema


def test_the_migrations_make_exactly_the_schema(location):
    Database.open(location).close()
    database = Database.open(location)
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
    database.close()


def test_a_commit_is_set_to_reach_the_disk(location):
    database = Database.open(location)
    query, full = (
        ("SHOW synchronous_commit", "on") if database.is_shared else ("PRAGMA synchronous", 2)
    )
    with database.engine.connect() as connection:
        assert connection.exec_driver_sql(query).scalar() == full
    database.close()


TRICKS = Table("tricks", MetaData(), Column("number", Integer, unique=True))
RENUMBER = TRICKS.update().where(TRICKS.c.number == bindparam("old"))


@pytest.mark.parametrize(
    ("statement", "rows", "seen"),
    [
        (TRICKS.insert(), [{"number": 3}], [1, 2, 3]),
        (TRICKS.insert(), [{"number": 3}, {"number": 4}], [1, 2, 3, 4]),
        (RENUMBER, [{"old": 1, "number": 3}, {"old": 2, "number": 4}], [3, 4]),
    ],
    ids=["one row", "many rows", "many updates"],
)
def test_a_server_frozen_in_a_transaction_loses_its_locks(postgres, statement, rows, seen):
    with closing(Database.open(postgres.new_database())) as database:
        database.transact(TRICKS.create)
        database.transact(lambda new: new.execute(TRICKS.insert(), [{"number": 1}, {"number": 2}]))
        numbers = select(TRICKS).order_by("number")
        with database.engine.connect() as frozen, database.engine.connect() as other:
            frozen.execute(statement, rows)
            other.execute(statement, rows)  # waits for the lock, and fails if it is kept
            assert other.scalars(numbers).all() == seen
            with pytest.raises(DBAPIError):
                frozen.commit()


async def test_two_writes_that_deadlock_are_each_stored_once(postgres):
    both_hold_one = threading.Barrier(2)

    def add_ten(connection, first, second, tries):
        for number in (first, second):
            row = TRICKS.update().where(TRICKS.c.number % 10 == number)
            connection.execute(row.values(number=TRICKS.c.number + 10))
            if not tries:
                both_hold_one.wait()
            tries.append(number)

    with closing(Database.open(postgres.new_database())) as database:
        database.transact(TRICKS.create)
        database.transact(lambda new: new.execute(TRICKS.insert(), [{"number": 1}, {"number": 2}]))
        await asyncio.gather(database.write(add_ten, 1, 2, []), database.write(add_ten, 2, 1, []))
        assert set(database.transact(lambda new: new.scalars(select(TRICKS)).all())) == {21, 22}


def test_a_second_server_on_one_file_is_refused_but_a_command_is_not(tmp_path):
    path = str(tmp_path / "नई जगह" / "100% begum?.db")
    first = Database.open(path, to_serve=True)
    with pytest.raises(CannotOpen, match="another Begum server"):
        Database.open(path, to_serve=True)
    Database.open(path).close()
    first.close()


def test_a_file_that_is_no_database_is_refused_and_left_as_it_was(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database\n" * 100)
    with pytest.raises(CannotOpen, match="not a database"):
        Database.open(str(path))
    assert path.read_text() == "not a database\n" * 100


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    path = str(tmp_path / "begum.db")
    Database.open(path).close()
    with sqlite3.connect(path) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(CannotOpen, match="newer Begum"):
        Database.open(path)


def test_a_refusal_does_not_repeat_the_password(postgres):
    with pytest.raises(CannotOpen, match="does not exist") as error:
        Database.open(f"postgresql://begum:hunter2@127.0.0.1:{postgres.port}/missing")
    assert "hunter2" not in str(error.value)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused_and_left_empty(postgres, encoding):
    url = postgres.new_database(f"ENCODING {encoding} TEMPLATE template0")
    with pytest.raises(CannotOpen, match=f"encoding is {encoding}.*createdb"):
        Database.open(url)
    with closing(Database(database_url(url))) as database:
        assert inspect(database.engine).get_table_names() == []


def test_hindi_is_stored_whatever_encoding_the_environment_asks_for(postgres, monkeypatch):
    monkeypatch.setenv("PGCLIENTENCODING", "LATIN1")
    with closing(Database.open(postgres.new_database())) as database:
        assert database.transact(lambda each: each.scalar(select(literal("बेगम")))) == "बेगम"


def test_an_old_sqlite_is_refused_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(CannotOpen, match=r"has SQLite 3\.34\.1, and Begum needs 3\.35"):
        Database.open(str(tmp_path / "begum.db"))
    assert list(tmp_path.iterdir()) == []
