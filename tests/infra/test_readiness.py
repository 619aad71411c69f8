import resource
import sqlite3
from contextlib import closing

from tests.harness.players import attempts, error_of
from tests.harness.servers import ProcessServer, ThreadServer
from tests.harness.services import Postgres

NOT_READY = (503, "not_ready")


def test_a_server_is_ready_only_while_it_can_write_to_postgresql():
    with Postgres() as postgres, ThreadServer(url := postgres.new_database()) as server:
        http = server.guest().http
        assert http.get("/readyz").status_code == 200
        postgres.stop()
        assert error_of(http.get("/readyz")) == NOT_READY
        postgres.start()
        assert http.get("/readyz").status_code == 200

        postgres.set_read_only(url, True)
        assert any(http.get("/api/me").is_success for _ in attempts())
        assert [error_of(http.get("/readyz")) for _ in range(2)] == [NOT_READY] * 2
        postgres.set_read_only(url, False)
        assert any(http.get("/readyz").is_success for _ in range(2))
        assert http.post("/api/tables", json={}).is_success


def test_a_server_on_a_full_disk_is_not_ready_until_there_is_room(tmp_path):
    path = tmp_path / "begum.db"
    with ProcessServer(path) as server:
        http, limits = server.guest().http, resource.getrlimit(resource.RLIMIT_FSIZE)
        # Room for a few pages, which a small trial would find and a new table does not.
        full = (tmp_path / "begum.db-wal").stat().st_size + 3 * 4200
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (full, limits[1]))
        assert error_of(http.post("/api/tables", json={})) == (503, "cannot_store")
        assert [error_of(http.get("/readyz")) for _ in range(2)] == [NOT_READY] * 2
        assert http.get("/healthz").status_code == 200
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
        assert http.get("/readyz").status_code == 200
    with closing(sqlite3.connect(path)) as stored:
        assert stored.execute("SELECT * FROM events").fetchall() == []
