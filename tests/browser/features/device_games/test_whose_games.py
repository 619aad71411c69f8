"""A game on the device reaches the person who played it, and nobody else."""

from playwright.sync_api import expect

from tests.browser.checks import axe_violations
from tests.browser.devices import cut_off, deal_on_device, reconnect, saved_games
from tests.browser.features.accounts.test_my_page import submit
from tests.browser.player import Player
from tests.browser.rooms import button
from tests.harness.members import PASSWORD, member, past_games


def give_up_offline(me):
    """The shortest game that there is to send."""
    me.page.goto("/me")
    expect(me.page.locator("#mine")).to_be_visible()
    cut_off(me.page)
    deal_on_device(me)
    button(me.choose_from_menu("Leave the game"), "Give up").click()
    expect(button(me.page, "Play again")).to_be_visible()
    me.page.goto("/healthz")
    reconnect(me.page)


def sign_in(page, name):
    button(page, "Sign in").click()
    submit(page, name=name, password=PASSWORD)
    expect(page.get_by_role("dialog").last).to_contain_text("1 game has not reached the server.")
    button(page, "Go on anyway").click()
    expect(page.get_by_role("heading", name=name)).to_be_visible()


def test_a_guest_whose_session_lapsed_still_gets_their_game(sit):
    me = sit()
    give_up_offline(me)
    me.page.context.clear_cookies()
    me.page.goto("/me")
    expect(me.page.locator(".past-game")).to_have_count(1)
    expect(me.page.locator("#past").get_by_role("link")).to_have_count(0)
    expect(me.page.locator("#unsent")).to_be_hidden()


def test_an_accounts_game_waits_for_that_account_and_goes_when_another_signs_in(server, browse_as):
    asha, ravi = member(server, "Asha"), member(server, "Ravi")
    me = browse_as(asha, "/healthz")
    for name, games in (("Asha", 1), ("Ravi", 0)):
        give_up_offline(me)
        me.page.context.clear_cookies()
        me.page.goto("/me")
        expect(me.page.locator("#unsent")).to_contain_text("Sign in as the player")
        sign_in(me.page, name)
        expect(me.page.locator("#unsent")).to_be_hidden()
        expect(me.page.locator(".past-game")).to_have_count(games)
    assert saved_games(me.page) == []
    assert (len(past_games(asha)), len(past_games(ravi))) == (1, 0)


def test_signing_out_sends_then_warns_then_clears_every_tab(server, browse_as):
    asha = member(server, "Asha")
    me = browse_as(asha, "/healthz")
    give_up_offline(me)
    page = me.page
    page.context.route("**/api/device-games/*", lambda route: route.abort())
    playing = Player(page.context.new_page())
    deal_on_device(playing)
    page.goto("/me")
    expect(page.locator("#unsent")).to_contain_text("as soon as it can be")
    page.locator("summary").click()
    page.locator("#sign-out").click()
    expect(page.get_by_role("dialog")).to_contain_text("1 game has not reached the server.")
    button(page, "Cancel").click()
    assert len(saved_games(page)) == 2

    page.context.unroute("**/api/device-games/*")
    page.locator("#sign-out").click()
    expect(page.get_by_role("dialog").locator("p")).to_have_text(
        "1 game is unfinished. This device’s games will be removed."
    )
    assert page.evaluate("fetch('/api/me/games').then((answer) => answer.json())")["games"]
    with page.expect_navigation():
        button(page, "Go on anyway").click()
    expect(playing.page.get_by_role("alert")).to_contain_text("not on this device")
    expect(playing.page.locator("#game")).to_be_hidden()
    assert saved_games(page) == []
    assert "Asha" not in page.evaluate("JSON.stringify(localStorage)")


def test_a_refused_game_is_not_sent_again_and_stays_until_my_data_is_deleted(sit):
    me = sit().start_game()
    table_id = me.view["id"]
    me.page.wait_for_function("() => localStorage['begum.seen']")
    give_up_offline(me)
    page, uploads = me.page, []

    def spoil(route):
        uploads.append(route.request.post_data_json)
        route.continue_(post_data=uploads[-1] | {"bots": "nobody"})

    page.route("**/api/device-games/*", spoil)
    for _ in range(2):
        page.goto("/me")
        expect(page.locator("#unsent")).to_contain_text("The server refused this game")
    expect(page.locator("#unsent").get_by_role("link", name="Download")).to_be_visible()
    assert axe_violations(page) == []
    page.locator("summary").click()
    button(page, "Delete my data").click()
    button(page, "Delete for good").click()
    with page.expect_navigation():
        button(page, "Go on anyway").click()
    assert (len(uploads), saved_games(page)) == (1, [])
    assert table_id not in page.evaluate("JSON.stringify(localStorage)")
