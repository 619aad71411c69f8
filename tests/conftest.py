import gc

import pytest
from hypothesis import HealthCheck, settings

from begum.rules import Rules
from tests.harness.coaching import QuickAnalyst
from tests.harness.servers import ThreadServer
from tests.harness.services import Postgres, Redis

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# Begun first, so that no process is left with one of them while the others have ended.
SLOW = ("tests/browser", "tests/faults", "tests/server", "tests/test_platforms")


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: not item.nodeid.startswith(SLOW))
    # As a server does, or every full collection looks through all the loaded modules.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)


@pytest.fixture
def server(tmp_path):
    """A real server on a fresh SQLite file, with seeded deals and a clock that tests move."""
    with ThreadServer(tmp_path / "begum.db") as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture
def redis():
    with Redis() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    """Where to make a fresh database. The test runs once for each kind."""
    if request.param == "sqlite":
        return str(tmp_path / "begum.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def any_server(location):
    """`server`, on each kind of database."""
    with ThreadServer(location) as running:
        yield running


@pytest.fixture
def analyst(server, monkeypatch):
    """Makes the coach of `server` quick, and lets a test hold it up."""
    return QuickAnalyst(server, monkeypatch)


@pytest.fixture
def one_hand_matches(monkeypatch):
    """Makes a quick match last one hand, for tests that only need it to end."""
    rules = Rules.parse({"hands": 1, "tie": "share"})
    monkeypatch.setattr("begum.features.matchmaking.service.PRESETS", {"quick": rules})
