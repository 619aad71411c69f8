from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import Boolean, Date, Double, Integer, LargeBinary, Text, select
from typer.testing import CliRunner

from begum.cli.app import app
from begum.cli.failure import Failure
from begum.infra.database import Database
from tests.harness import schema
from tests.harness.players import play_until

AWKWARD = {
    Text: "आशा \\N\t'\"\n🂭",
    Integer: 7,
    Double: 1_800_000_000.1234567,
    Boolean: True,
    Date: date(2028, 2, 29),
    LargeBinary: b"\0\xff",
}


def migrate(source, target):
    arguments = ["migrate", "--db", str(source), "--to", target]
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def transact(location, query):
    with closing(Database.open(str(location))) as database:
        return database.transact(query)


def everything(connection):
    return {name: connection.execute(select(t)).all() for name, t in schema.metadata.tables.items()}


def fill_every_table(connection):
    for table in schema.metadata.sorted_tables:
        row = {column.name: AWKWARD[type(column.type)] for column in table.columns}
        connection.execute(table.insert(), row)


@pytest.fixture
def source(tmp_path):
    transact(tmp_path / "source.db", fill_every_table)
    return tmp_path / "source.db"


def test_a_game_begun_on_sqlite_ends_on_postgresql(server, postgres):
    players = server.table(people=4, rules={"hands": 2})
    play_until(players, lambda view: view["number"] == 2 and len(view["plays"]) == 3)
    before, records, target = players[0].view(), players[0].records(), postgres.new_database()
    with pytest.raises(Failure, match="server is using it"):
        migrate(server.location, target)

    server.stop()
    assert "Copied and checked" in migrate(server.location, target)
    server.location = target
    server.start()
    assert (players[0].view(), players[0].records()) == (before, records)
    assert play_until(players)["phase"] == "over"


def test_every_table_of_the_schema_comes_along_exactly(source, postgres):
    migrate(source, target := postgres.new_database())
    assert transact(target, everything) == transact(source, everything)
    with pytest.raises(Failure, match="must be empty"):
        migrate(source, target)


@pytest.mark.parametrize(
    ("tampering", "cause"),
    [
        ("ALTER TABLE tables ALTER opened_at TYPE real", "copy of tables differs"),
        ("ALTER TABLE tables ADD CHECK (NOT rated)", "refused a row of tables"),
    ],
)
def test_a_copy_that_goes_wrong_is_noticed_and_undone(source, postgres, tampering, cause):
    target = postgres.new_database()
    transact(target, lambda connection: connection.exec_driver_sql(tampering))
    with pytest.raises(Failure, match=cause):
        migrate(source, target)
    assert not any(transact(target, everything).values())


def test_a_wrong_source_or_target_is_named(source, tmp_path):
    with pytest.raises(Failure, match="postgresql:// URL"):
        migrate(source, "other.db")
    with pytest.raises(Failure, match="no database at"):
        migrate(tmp_path / "nothing.db", "postgresql://never-dialled.invalid/begum")
