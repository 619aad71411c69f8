"""The pace of the table, and what it shows. The browser's clock is the test's to move."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import hand_after
from tests.browser.layout import layout_faults
from tests.browser.network import Network

SPIES = """
    window.heard = { notes: 0, vibrations: 0, flights: 0 };
    const count = (owner, method, name) => {
        const real = owner[method];
        owner[method] = function (...values) { heard[name]++; return real.apply(this, values); };
    };
    count(OscillatorNode.prototype, "start", "notes");
    count(Navigator.prototype, "vibrate", "vibrations");
    count(Element.prototype, "animate", "flights");
"""
# Seat 0 takes every trick, and the others throw their penalty cards first.
ALL_CLUBS = (
    "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC",
    "2H 3H 4H 5H 6H 7H 8H 2D 3D 4D 5D 6D 7D",
    "9H TH JH QH KH AH QS 8D 9D TD JD QD KD",
    "AD 2S 3S 4S 5S 6S 7S 8S 9S TS JS KS AS",
)
HEARTS_FIRST = "2D 8D 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH QS"


def test_a_full_trick_rests_before_its_taker_gets_it_and_can_be_looked_at_after(sit):
    me = sit(settings={"speed": "normal"}, reduced_motion="reduce")
    me.page.clock.install()
    me.start_practice(*hand_after(11))
    me.stop_clock()
    me.play("QS")
    expect(me.prompt).to_have_text("Meera takes the trick and 13 points.")
    expect(me.played("JD")).to_contain_class("taking")
    expect(me.page.get_by_text("The Begum!")).to_be_visible()
    me.page.clock.run_for(900)
    assert " ".join(me.cards("#trick .played")) == "TD JD 3D QS"

    me.page.clock.run_for(300)
    expect(me.trick).to_have_count(0)
    expect(me.page.locator(".seat", has_text="Meera")).to_contain_text("+13")
    me.page.get_by_role("button", name="Last trick").click()
    expect(me.page.get_by_role("dialog").get_by_role("img", name="queen of spades")).to_be_visible()


@pytest.mark.parametrize("players", [3, 4, 5])
def test_a_full_trick_fits_every_screen(sit, players):
    me = sit("Ashalata Chattopadhyay", settings={"speed": "normal"}, reduced_motion="reduce")
    me.page.clock.install()
    me.start_game({"players": players, "passing": "none"}, wait=False)
    me.stop_clock()
    for _ in range(50):
        if me.trick.count() == players:
            break
        me.move()
        me.page.clock.run_for(500)
    assert me.trick.count() == players
    assert layout_faults(me.page) == []


@pytest.mark.parametrize(
    ("settings", "motion", "expected"),
    [
        ({}, "no-preference", {"notes": True, "vibrations": True, "flights": True}),
        (
            {"sound": False, "vibration": False},
            "reduce",
            {"notes": False, "vibrations": False, "flights": False},
        ),
    ],
    ids=["on", "off"],
)
def test_motion_sound_and_vibration_can_each_be_off(sit, settings, motion, expected):
    me = sit(settings={"speed": "fast", **settings}, reduced_motion=motion)
    me.page.add_init_script(SPIES)
    me.start_practice(*hand_after(11))
    expect(me.page).to_have_title("● Your turn · Begum")
    me.play("QS")
    assert "Your turn" not in me.page.title()
    me.wait_for_turn()
    assert {name: count > 0 for name, count in me.page.evaluate("heard").items()} == expected


def test_one_point_is_not_called_points(sit):
    me = sit().start_practice(*hand_after(19))
    me.play("JH")
    expect(me.log).to_contain_text("Hearts are broken. Tansen takes the trick and 1 point.")
    expect(me.page.get_by_text("Hearts broken")).to_be_visible()


@pytest.mark.parametrize(("rules", "clicks"), [({}, 8), ({"jack_of_diamonds": True}, 10)], ids=str)
def test_the_rest_plays_itself_once_nothing_can_change_the_score(sit, rules, clicks):
    record = {"rules": rules, "pass": "none", "deal": ALL_CLUBS}
    me = sit().start_practice(record, f"{HEARTS_FIRST} 9D JD")
    for _ in range(clicks):
        me.wait_for_turn()
        assert me.move() == "play"
    expect(me.result.get_by_role("heading")).to_have_text("You shot the moon!")
    expect(me.log).to_contain_text("Nothing can change the score, so the rest plays itself.")


def test_a_move_taken_back_returns_to_my_cards(sit):
    me = sit().start_practice(*hand_after(11))
    me.play("QS")
    me.wait_for_turn()
    me.call("POST", f"{me.table}/take-back", {})
    expect(me.card("QS")).to_contain_class("playable")
    assert " ".join(me.cards("#trick .played")) == "TD JD 3D"
    expect(me.page.get_by_text("+13")).to_have_count(0)


def test_the_score_sheet_and_this_tables_rules_are_there_at_any_time(sit):
    me = sit().start_game({"scoring": "black_maria", "moon": "off"})
    me.play_until("next")
    me.move()
    points = me.view["sheet"][0]["points"]
    me.page.get_by_role("button", name="Score sheet").click()
    sheet = me.page.get_by_role("dialog")
    expect(sheet.locator("tbody td")).to_have_text([str(each) for each in points])
    assert sum(points) == 43
    expect(sheet.get_by_role("columnheader", name="Easy bot")).to_have_count(3)
    expect(sheet.get_by_role("img", name="A chart of the totals")).to_be_visible()

    me.page.keyboard.press("Escape")
    expect(
        me.choose_from_menu("This table\N{RIGHT SINGLE QUOTATION MARK}s rules").get_by_role(
            "listitem"
        )
    ).to_have_count(2)


def test_a_watcher_sees_the_play_and_the_timer_but_no_cards(sit):
    me = sit("Asha").start_game(watchers=True, timer=15)
    watcher = sit().open(me.view["id"])
    expect(watcher.prompt).to_have_text("Waiting for Asha to pass.")
    me.pass_cards()
    me.wait_for_turn()
    expect(watcher.prompt).to_have_text("Asha is to play.")
    assert watcher.cards("#trick .played") == me.cards("#trick .played")
    assert watcher.cards() == []
    expect(watcher.page.locator(".seat", has_text="Asha").locator(".timer")).to_be_visible()


def test_the_timer_counts_down_and_warns_near_its_end(sit):
    me = sit()
    me.page.clock.install()
    network = Network(me.page)
    view = me.start_game(timer=15).view
    me.stop_clock()
    # The server's clock stands still, and each new view would say so.
    network.go_silent()
    timer = me.page.locator(".timer")
    expect(timer).to_have_text("15")
    expect(me.log).not_to_contain_text("seconds left")
    me.page.clock.run_for(view["deadline"] - view["now"])
    expect(me.log).to_contain_text("5 seconds left.")
