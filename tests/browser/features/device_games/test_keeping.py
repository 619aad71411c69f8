"""A game on the device: its tabs, its storage and its coach."""

import re

from playwright.sync_api import expect

from tests.browser.checks import UNDER_BARS, axe_violations
from tests.browser.devices import ONE_HAND, cut_off, deal_on_device, reconnect, saved_games
from tests.browser.features.reviews.test_help_at_the_table import TRAP
from tests.browser.layout import layout_faults
from tests.browser.player import Player
from tests.browser.rooms import button, seats

FILL_STORAGE = """() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
    IDBObjectStore.prototype.put = function (row) {
        put.call(this, row);
        this.transaction.abort();
    };
}"""
# Holds the store, as a slow disk would, until `release` is set.
HOLD_STORAGE = """() => new Promise((resolve) => {
    indexedDB.open("begum").onsuccess = ({ target: { result: database } }) => {
        const games = database.transaction("games", "readwrite").objectStore("games");
        const spin = () => { if (!window.release) games.count().onsuccess = spin; };
        resolve(spin());
    };
})"""


def test_a_move_is_saved_before_it_is_shown_and_of_two_tabs_moves_one_counts(sit):
    one = sit()
    address = deal_on_device(one)
    other = Player(one.page.context.new_page())
    other.page.goto(address)
    other.wait_for_turn()
    dealt = one.cards()
    one.page.evaluate(HOLD_STORAGE)
    one.pass_cards(dealt[:3])
    other.pass_cards(dealt[-3:])
    assert one.cards() == other.cards() == dealt
    one.page.evaluate("window.release = true")
    for tab in (one, other):
        expect(tab.page.locator("#passing")).to_be_hidden()
        tab.wait_for_turn()
    assert one.cards() == other.cards()
    (saved,) = saved_games(one.page)
    assert set(saved["game"]["hands"][0]["passed"][0].split()) in ({*dealt[:3]}, {*dealt[-3:]})
    assert saved["revision"] == 2

    button(other.page, "Take back").click()
    expect(one.page.locator("#passing")).to_be_visible()
    assert one.cards() == dealt


def test_with_storage_full_the_game_says_so_goes_on_and_is_saved_when_there_is_room(sit):
    me = sit(size=UNDER_BARS[0], reduced_motion="reduce")
    deal_on_device(me)
    me.page.evaluate(FILL_STORAGE)
    me.play_until("play")
    expect(me.page.get_by_role("alert")).to_contain_text("Storage is full or blocked")
    expect(me.page.locator(".table-marks")).to_contain_text("Not saved")
    assert axe_violations(me.page) == []
    me.page.evaluate("makeRoom()")
    me.move()
    expect(me.page.locator(".table-marks")).to_contain_text("On this device")
    me.page.reload()
    expect(me.hand).to_have_count(12)
    assert layout_faults(me.page, UNDER_BARS) == []


def test_with_storage_refused_a_game_is_played_and_still_reaches_the_server(sit):
    me = sit()
    me.page.add_init_script(
        "indexedDB.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    deal_on_device(me, rules=ONE_HAND)
    expect(me.page.locator(".table-marks")).to_contain_text("Not saved")
    with me.page.expect_response("**/api/device-games/*") as upload:
        me.play_until("over")
    assert upload.value.json()["over"]


def test_with_a_connection_the_whole_coach_is_there_and_without_one_the_card_is_played(
    analyst, sit
):
    me = sit(settings={"warn": True})
    me.page.clock.install()
    record = TRAP | {"deal": [*map(str.split, TRAP["deal"])], "plays": TRAP["plays"].split()}
    deal_on_device(me, practice={"record": record, "seat": 0, "bots": "easy"})
    me.stop_clock()
    analyst.allow(0)
    with me.page.expect_request("**/api/coach/hint"):
        button(me.page, "Hint").click()
    me.page.clock.run_for(4000)
    expect(me.page.locator(".hint")).to_contain_text("first thought. Ask again")
    analyst.allow()
    button(me.page, "Hint").dblclick()
    expect(button(me.page, "Compare")).to_be_visible()
    assert me.cards("#hand .highlighted") == ["4D"]
    me.play("QD")
    expect(me.page.locator(".warning")).to_contain_text("That looks like a blunder.")

    me.page.clock.resume()
    me.page.reload()
    expect(button(me.page, "Hint")).to_be_visible()
    cut_off(me.page)
    me.play("QD")
    expect(me.page.get_by_role("alert")).to_have_text("Warnings need a connection.")
    expect(me.page.locator("#last-trick .chip").last).to_have_text("Q")


def test_in_a_tunnel_play_again_offers_the_device_though_games_are_kept_on_the_server(sit):
    me = sit(settings={"keepOnServer": True})
    me.page.clock.install()
    address = deal_on_device(me)
    button(me.choose_from_menu("Leave the game"), "Give up").click()
    me.page.route("**/api/tables", lambda route: None)
    with me.page.expect_request("**/api/tables"):
        button(me.page, "Play again").click()
    me.page.clock.fast_forward(8000)
    with me.page.expect_navigation(url=re.compile("/d/")):
        button(me.page, "Play on this device").click()
    me.wait_for_turn()
    assert address not in me.page.url


def test_a_friend_gets_a_new_table_and_the_setting_takes_the_next_game_to_the_server(sit, visit):
    me = sit()
    address = deal_on_device(me, rules={"target": 50}, bots="easy")
    cut_off(me.page)
    button(me.choose_from_menu("Invite a friend"), "Open a new table").click()
    expect(me.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("Cannot reach")
    reconnect(me.page)
    button(me.page, "Open a new table").click()
    expect(seats(me.page)).to_have_count(4)
    expect(visit(address).get_by_role("alert")).to_contain_text("not on this device")

    me.page.goto(address)
    for place in ("d", "t"):
        me.wait_for_turn()
        if place == "t":
            me.choose_from_menu("Settings").get_by_label("Keep new games on the server").check()
            me.page.keyboard.press("Escape")
        button(me.choose_from_menu("Leave the game"), "Give up").click()
        with me.page.expect_navigation(url=re.compile(f"/{place}/")):
            button(me.page, "Play again").click()
    table = me.call("GET", me.page.url.replace("/t/", "/api/tables/"))
    assert (table["rules"], table["seats"][1]["bot"]) == ({"target": 50}, "easy")
