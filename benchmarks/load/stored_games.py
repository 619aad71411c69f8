"""Fills a SQLite file with a long history: whole copies of a few games that were really played."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

from sqlalchemy import Table

from begum.features.history.schema import results
from begum.people.service import hash_token
from begum.play import schema
from begum.table.codes import new_table_id
from benchmarks.load.game import SEATS

REGULAR = "regular"  # the id and the token of someone who sat in one game of every hundred
_GAMES_A_PERSON = 2
_PEOPLE_AN_ACCOUNT = 5
_SECONDS_APART = 60

# How a copy's columns differ from those of its original, `original`.
_REWRITTEN = {
    "table_id": "copies.id",
    "id": "copies.id",
    "person_id": "copies.people ->> original.seat",
    "people": "copies.people",
    "public": "copies.is_match",
    "rated": "copies.is_match",
    "rating_before": "iif(copies.is_match, 1500, NULL)",
    "rating": "iif(copies.is_match, 1500, NULL)",
} | {
    name: f"original.{name} - copies.age" for name in ("at", "opened_at", "changed_at", "ended_at")
}


def fill(path: Path, played: Path, games: int) -> None:
    shutil.copy(played, path)
    chance = Random(1)
    people = [chance.randbytes(8).hex() for _ in range(games // _GAMES_A_PERSON)]
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA journal_mode=OFF")
        database.execute("ATTACH ? AS played", [str(played)])
        with database:
            _plan_copies(database, games, people, chance)
            for table in (schema.events, schema.tables, schema.seats, schema.hands, results):
                _copy_rows(database, table)
            _add_people(database, [REGULAR, *people], chance)


def _copy_rows(database: sqlite3.Connection, table: Table) -> None:
    names = [column.name for column in table.columns]
    cells = [_REWRITTEN.get(name, f"original.{name}") for name in names]
    key = "id" if table is schema.tables else "table_id"
    database.execute(
        f"INSERT INTO {table.name} ({', '.join(names)}) SELECT {', '.join(cells)} FROM copies"
        f" CROSS JOIN played.{table.name} original ON original.{key} = copies.source"
    )


def _plan_copies(
    database: sqlite3.Connection, games: int, people: list[str], chance: Random
) -> None:
    played = [table for (table,) in database.execute("SELECT DISTINCT table_id FROM results")]
    database.execute(
        "CREATE TEMP TABLE copies (id PRIMARY KEY, source, people, is_match, age) WITHOUT ROWID"
    )
    for number in range(games):
        seated = chance.sample(people, SEATS)
        seated[0] = seated[0] if number % 100 else REGULAR
        row = new_table_id(chance), chance.choice(played), json.dumps(seated)
        database.execute(
            "INSERT INTO copies VALUES (?, ?, ?, ?, ?)",
            (*row, chance.random() < 0.5, number * _SECONDS_APART),
        )


def _add_people(database: sqlite3.Connection, people: list[str], chance: Random) -> None:
    for number, person in enumerate(people):
        name = f"Person {number}"
        database.execute(
            "INSERT INTO people (id, name, created_at) VALUES (?, ?, 0)", (person, name)
        )
        database.execute(
            "INSERT INTO sessions (token_hash, person_id, created_at) VALUES (?, ?, 0)",
            (hash_token(person), person),
        )
        if not number % _PEOPLE_AN_ACCOUNT:
            database.execute(
                "INSERT INTO accounts (person_id, name_key, password_hash, recovery_hash,"
                " created_at, mu, sigma, rated_games, opponents)"
                " VALUES (?, ?, '', '', 0, ?, 3, ?, 30)",
                (
                    person,
                    name,
                    chance.gauss(25, 4),
                    500 if person == REGULAR else chance.randint(0, 40),
                ),
            )
    database.execute(
        "INSERT OR IGNORE INTO tallies SELECT person_id, count(*), sum(place = 1), sum(place),"
        " 10 * count(*), sum(total), 0, 0 FROM results GROUP BY person_id"
    )
