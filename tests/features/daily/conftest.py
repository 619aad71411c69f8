import pytest

from tests.harness.daily import hold_expert, seed_the_days


@pytest.fixture(autouse=True)
def seeded_days(monkeypatch):
    seed_the_days(monkeypatch)


@pytest.fixture
def site(server):
    hold_expert(server)
    return server


@pytest.fixture
def any_site(any_server):
    hold_expert(any_server)
    return any_server
