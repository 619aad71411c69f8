from tests.harness.players import error_of
from tests.harness.servers import ThreadServer
from tests.harness.services import Postgres


def test_a_server_is_ready_only_while_it_reaches_its_database():
    with Postgres() as postgres, ThreadServer(postgres.new_database()) as server:
        http = server.guest().http
        assert http.get("/readyz").status_code == 200
        postgres.stop()
        assert error_of(http.get("/readyz")) == (503, "not_ready")
        postgres.start()
        assert http.get("/readyz").status_code == 200
