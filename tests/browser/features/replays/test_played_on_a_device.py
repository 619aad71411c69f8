from playwright.sync_api import expect

from tests.browser.checks import axe_violations
from tests.harness.device_games import random_game, send

MARK = "Played on a device. The server checked the moves, but did not deal the cards."


def test_my_page_the_replay_and_a_link_say_that_it_was_played_on_a_device(server, browse_as, visit):
    asha = server.guest("Asha")
    send(asha, random_game())
    page = browse_as(asha, "/me").page
    page.locator(".past-game", has_text="Played on a device").click()
    expect(page.get_by_text(MARK)).to_be_visible()
    expect(page.locator(".study-head a")).to_have_attribute("href", "/me")
    assert axe_violations(page) == []
    link = asha.command("share", {"number": 1})["id"]
    expect(visit(f"/r/{link}").get_by_text(MARK)).to_be_visible()
