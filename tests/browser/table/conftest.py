import pytest

from tests.browser.table.player import Player


@pytest.fixture
def sit(visit):
    """A new guest in a browser of their own, at instant speed unless `settings` say otherwise."""

    def sit(name=None, settings=None, **options):
        player = Player(visit("/healthz", **options), touch=options.get("touch", False))
        player.prefer(**settings or {})
        player.call("POST", "/api/sessions", {"name": name} if name else {})
        return player

    return sit


@pytest.fixture
def friends(sit):
    """Asha, the host, and Ravi, at a table with two bots and the first hand dealt."""

    def friends(rules=None, **settings):
        asha, ravi = sit("Asha"), sit("Ravi")
        body = {"rules": rules or {}, "bots": "easy", **settings}
        table_id = asha.call("POST", "/api/tables", body)["id"]
        ravi.call("POST", f"/api/tables/{table_id}/join", {})
        asha.call("POST", f"/api/tables/{table_id}/start", {})
        for player in (asha, ravi):
            player.open(table_id).hand.first.wait_for()
        return asha, ravi

    return friends
