"""PgBouncer in transaction mode gives each transaction whichever connection is free."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from typer.testing import CliRunner

from begum.cli.app import app
from begum.infra.database import Database
from tests.harness.players import attempts, play_until
from tests.harness.servers import ProcessServer, ThreadServer
from tests.harness.services import PgBouncer

psycopg = pytest.importorskip("psycopg")

SETTINGS = (
    "SELECT pg_backend_pid(), current_setting('synchronous_commit'),"
    " current_setting('idle_in_transaction_session_timeout'), current_setting('lock_timeout'),"
    " current_setting('statement_timeout'), (SELECT count(*) FROM pg_prepared_statements),"
    " (SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid())"
)


@pytest.fixture(scope="module")
def pooler(postgres):
    with PgBouncer(postgres) as running:
        yield running


def settings(connection):
    return connection.exec_driver_sql(SETTINGS).one()


def test_each_transaction_has_its_settings_and_leaves_none_to_the_next_client(postgres):
    with PgBouncer(postgres, "default_pool_size = 1") as pooler:
        url = pooler.new_database()
        with psycopg.connect(url, autocommit=True) as other:
            other.execute("SET synchronous_commit = off")
            with closing(Database.open(url)) as database:
                [(process, *ours)] = {database.transact(settings) for _ in range(10)}
                assert ours == ["on", "2500ms", "4s", "20s", 0, 0]
                assert other.execute(SETTINGS).fetchone() == (process, "off", "0", "0", "0", 0, 0)


def test_servers_that_start_together_migrate_once(pooler):
    url = pooler.new_database()
    with ThreadPoolExecutor(2) as threads:
        for database in threads.map(Database.open, [url] * 2):
            database.close()


def test_a_game_moved_from_sqlite_outlives_a_server_frozen_inside_a_move(pooler, tmp_path):
    url = pooler.new_database()
    with ThreadServer(tmp_path / "begum.db") as old:
        [player] = old.table(rules={"hands": 1})
        view = player.my_turn()
        old.stop()
        command = ["migrate", "--db", old.location, "--to", url]
        CliRunner().invoke(app, command, catch_exceptions=False)
        with ProcessServer(url) as frozen, ThreadServer(url) as other:
            move = player.move_for(view)
            player.http.base_url = frozen.url
            with psycopg.connect(url, prepare_threshold=None) as holder, player.connect() as socket:
                # Holds the move up inside its transaction, for as long as the signal takes.
                holder.execute("LOCK TABLE events IN SHARE MODE")
                socket.send({"type": "move", **move})
                waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
                assert any(holder.execute(waiting).fetchone() for _ in attempts())
                frozen.process.send_signal(signal.SIGSTOP)
                holder.commit()
                stuck = (
                    "SELECT 1 FROM pg_stat_activity WHERE datname = current_database()"
                    " AND state = 'idle in transaction' AND backend_xid IS NOT NULL"
                )
                holder.autocommit = True
                assert any(holder.execute(stuck).fetchone() for _ in attempts())

                player.http.base_url = other.url
                player.command("moves", move)  # waits for the lock, and fails if it is kept
                frozen.process.send_signal(signal.SIGCONT)
                assert socket.next("ack", "refused")["error"] == "cannot_store"
                assert socket.ask({"type": "move", **move})["type"] == "ack"
            assert play_until([player])["phase"] == "over"
