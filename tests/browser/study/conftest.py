import pytest

from begum.web.languages import languages
from tests.browser.table.player import Player


@pytest.fixture(params=["en", "hi"])
def language(request):
    return languages()[request.param]


@pytest.fixture
def start_game(visit):
    """One tap on the front page, over plain HTTP."""

    def start_game(code="en", rules=None):
        player = Player(visit("/healthz", code, insecure=True))
        player.prefer(bots=["easy"], rules=rules or {})
        player.page.goto("/")
        player.page.locator("#play").click()
        player.wait_for_turn()
        player.table = player.page.evaluate("location.pathname").replace("/t/", "/api/tables/")
        return player

    return start_game
