import sqlite3
import threading
from contextlib import closing

import pytest
from typer.testing import CliRunner

from begum.cli.app import app
from begum.cli.failure import Failure
from begum.infra.database import Database
from tests.harness.players import play_until
from tests.harness.servers import ProcessServer, ThreadServer


def begum(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def database(tmp_path):
    Database.open(str(tmp_path / "begum.db")).close()
    return tmp_path / "begum.db"


def test_a_backup_restored_after_a_crash_has_the_game_as_it_stood(tmp_path):
    database, copy = tmp_path / "begum.db", tmp_path / "copy.db"
    with ProcessServer(database) as server:
        players = server.table(people=4, rules={"hands": 1})
        play_until(players, lambda view: len(view["plays"]) == 6)
        before = players[0].view()
        begum("backup", copy, "--db", database)
        play_until(players, lambda view: len(view["plays"]) == 12)
        later = players[0].view()
        server.kill()
        assert (tmp_path / "begum.db-wal").stat().st_size  # which must not get into the backup

        assert "begum.db-replaced-1" in begum("restore", copy, "--db", database)
        server.start()
        after = players[0].view()
        assert {key for key in before if before[key] != after[key]} == {"seq", "next_deal"}
        assert play_until(players)["phase"] == "over"

        with ThreadServer(tmp_path / "begum.db-replaced-1") as replaced:
            players[0].http.base_url = replaced.url
            assert players[0].view() == later
    assert copy.stat().st_mode & 0o077 == 0


def test_backups_taken_in_the_thick_of_play_each_hold_one_moment(server, tmp_path):
    players = server.table(people=4, rules={"hands": 2})
    playing = threading.Thread(target=play_until, args=(players,))
    playing.start()
    moments = set()
    while playing.is_alive():
        begum("backup", tmp_path / "copy.db", "--db", server.location, "--force")
        with closing(sqlite3.connect(tmp_path / "copy.db")) as copy:
            [(events, newest, scored, hands)] = copy.execute(
                "SELECT count(*), max(seq), sum(kind = 'scored'), (SELECT count(*) FROM hands)"
                " FROM events"
            )
        assert (events, scored) == (newest, hands)
        moments.add(newest)
    assert len(moments) > 1
    assert players[0].view()["phase"] == "over"


def test_a_folder_gets_a_file_named_by_the_time(database, tmp_path):
    (folder := tmp_path / "my backups").mkdir()
    begum("backup", folder, "--db", database)
    assert [path.match("begum-2*.db") for path in folder.iterdir()] == [True]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backup copy.db --db nothing.db", "no database at"),
        ("backup notes.txt --db begum.db", "already exists"),
        ("backup begum.db --db begum.db --force", "the database itself"),
        ("backup nowhere/copy.db --db begum.db", "no folder"),
        ("backup copy.db --db notes.txt", "not a database"),
        ("backup copy.db --db postgresql://never-dialled.invalid/begum", "pg_dump"),
        ("restore nothing.db --db begum.db", "no database at"),
        ("reseed --db nothing.db", "no database at"),
        ("restore notes.txt --db begum.db", "not a database"),
        ("restore empty.db --db begum.db", "not a Begum database"),
        ("restore cut.db --db begum.db", "malformed|damaged"),
        ("restore newer.db --db begum.db", "newer Begum"),
    ],
)
def test_a_refusal_names_the_cause_and_changes_nothing(database, monkeypatch, arguments, cause):
    folder = database.parent
    monkeypatch.chdir(folder)
    (folder / "notes.txt").write_text("Not a database. " * 20)
    (folder / "empty.db").touch()
    (folder / "cut.db").write_bytes(database.read_bytes()[:20_000])
    (folder / "newer.db").write_bytes(database.read_bytes())
    with closing(sqlite3.connect("newer.db")) as newer, newer:
        newer.execute("UPDATE alembic_version SET version_num = '9999'")

    def contents():
        return {path: path.read_bytes() for path in folder.iterdir() if path.stat().st_size}

    before = contents()
    with pytest.raises(Failure, match=cause):
        begum(*arguments.split())
    assert contents() == before


def test_a_database_is_not_restored_under_a_running_server(server, tmp_path):
    begum("backup", tmp_path / "copy.db", "--db", server.location)
    with pytest.raises(Failure, match="Stop it first"):
        begum("restore", tmp_path / "copy.db", "--db", server.location)
    with pytest.raises(Failure, match="another Begum server"):
        begum("reseed", "--db", server.location)
