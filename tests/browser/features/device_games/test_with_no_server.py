"""A journey through a tunnel, with a real service worker and the server really stopped."""

import contextlib
import re

from playwright.sync_api import Error, expect

from tests.browser.devices import saved_games
from tests.browser.offline import until_kept
from tests.browser.player import Player
from tests.browser.rooms import button
from tests.harness.coaching import QuickAnalyst


def kill(page):
    """Ends the tab's process, so that no handler of the page runs."""
    with page.expect_event("crash"), contextlib.suppress(Error):
        page.goto("chrome://crash")
    page.close()


def test_a_game_to_100_outlives_the_server_and_its_tab_and_then_reaches_my_page_once(
    sit, server, monkeypatch
):
    me = sit("Asha", service_workers="allow", reduced_motion="reduce")
    page = me.start_game(bots="hard").page
    until_kept(page)
    page.clock.install()
    server.stop()
    expect(page.get_by_text("Reconnecting…")).to_be_visible()
    page.clock.run_for(8000)
    button(page, "Play offline meanwhile").click()
    page.wait_for_url(re.compile(r"/d/\w+$"))
    expect(page.locator(".table-marks")).to_have_text("Works offline")
    address = page.url

    me.play_until("play")
    while not me.trick.count() or me.hand.count() > 11 or len(me.cards("#hand .playable")) < 2:
        me.move()
        me.wait_for_turn()
    on_show = me.cards(), me.cards("#trick [data-card]")
    context = page.context
    kill(page)
    me = Player(page := context.new_page())
    page.goto("/")
    page.locator(f"#my-games a[href='{address.removeprefix(server.url)}']").click()
    me.wait_for_turn()
    assert (me.cards(), me.cards("#trick [data-card]")) == on_show

    button(page, "Hint").click()
    expect(page.locator(".hint")).to_contain_text("Its reasons need a connection")
    assert set(me.cards("#hand .highlighted")) <= set(me.cards("#hand .playable"))
    me.play_until("over")
    totals = me.totals()
    assert max(totals) >= 100
    button(page, "Replay and review").click()
    expect(page.get_by_role("alert")).to_have_text("Replays and reviews need a connection.")

    learner = Player(context.new_page())
    learner.page.goto("/learn")
    expect(learner.page.locator("#hand .highlighted")).to_have_count(3)
    learner.pass_cards(learner.cards("#hand .highlighted"))
    for card in ("2C", "4D", "QS"):
        learner.play(card)
    expect(learner.page.locator("#advice")).to_contain_text("play under")

    server.start()
    analyst = QuickAnalyst(server, monkeypatch)
    analyst.allow(14)  # one hand's decisions
    button(page, "Replay and review").click()
    page.wait_for_url("**/t/*/review*")
    expect(page.locator("#hand-review")).not_to_be_empty()
    expect(page.get_by_role("link", name="Back to the table")).to_have_attribute(
        "href", address.removeprefix(server.url)
    )
    button(page, "Was this deal fair?").click()
    expect(page.get_by_role("dialog")).to_contain_text("dealt on the player’s device")
    server.advance(1)
    learner.page.goto("/me")
    expect(learner.page.locator(".past-game")).to_have_count(1)
    (game,) = me.call("GET", "/api/me/games")["games"]
    assert sorted(seat["total"] for seat in game["seats"]) == totals
    assert game["on_device"]
    assert [bool(each["sent"]) for each in saved_games(page)].count(True) == 1, "not the lesson"
