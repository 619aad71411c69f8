import pytest

from tests.harness.members import appoint, member


@pytest.fixture
def moderator(server):
    return appoint(server, member(server, "Meera"))
