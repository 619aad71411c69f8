import pytest

from tests.browser.table.player import Player


@pytest.fixture
def browse_as(visit, server):
    """A browser that holds the session of someone made through the API."""

    def browse_as(person, path, **options):
        player = Player(visit("/healthz", reduced_motion="reduce", **options))
        player.prefer()
        cookie = {"name": "begum_session", "value": person.token, "url": server.url}
        player.page.context.add_cookies([cookie])
        player.page.goto(path)
        return player

    return browse_as
