"""Everyone can play: by keyboard, by screen reader, zoomed in, or in forced colours."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, axe_violations, resize
from tests.browser.deals import hand_after
from tests.browser.layout import layout_faults

DIALOG_KEYS = "MLVBR?"


def test_a_game_is_played_by_keyboard_alone(sit):
    me = sit(size=DESKTOP).start_game({"hands": 2, "tie": "share"})
    press = me.page.keyboard.press
    while not me.page.locator("#hand :focus").count():
        press("Tab")
    while True:
        me.wait_for_turn()
        due = me.due()
        if due == "over":
            break
        if due == "pass":
            for key in ["Space", "ArrowRight"] * 3 + ["p"]:
                press(key)
        elif due == "play":
            press("ArrowDown")
            press("Enter")
        else:
            press("Enter")
    assert len(me.view["sheet"]) == 2
    expect(me.page.get_by_role("button", name="Play again")).to_be_focused()


@pytest.mark.parametrize(
    ("language", "cards", "pass_to", "turn", "again"),
    [
        ("en", "Your cards", "Pass to Birbal", "Your turn.", "Play again"),
        ("hi", "आपके पत्ते", "बीरबल को दें", "आपकी बारी।", "फिर खेलें"),
    ],
    ids=["english", "hindi"],
)
def test_a_hand_is_played_by_roles_and_names_alone(sit, language, cards, pass_to, turn, again):
    page = sit(language=language).start_game({"hands": 1, "tie": "share"}).page
    holding = page.get_by_role("toolbar", name=cards)
    heard = page.get_by_role("log").get_by_role("paragraph")
    play_again = page.get_by_role("button", name=again)
    for _ in range(3):
        holding.get_by_role("button", pressed=False).last.press("Enter")
    expect(holding.get_by_role("button", pressed=True)).to_have_count(3)
    page.get_by_role("button", name=pass_to).press("Enter")

    my_turn = heard.last.filter(has_text=turn)
    plays = 0
    while True:
        my_turn.or_(play_again).first.wait_for(state="attached")
        if play_again.is_visible():
            break
        holding.get_by_role("button", disabled=False).first.press("Enter")
        plays += 1
    assert plays >= 5


def test_plays_are_announced_in_order_and_keys_read_the_table_out(sit):
    me = sit().start_practice(*hand_after(5))
    me.play("4D")
    me.wait_for_turn()
    assert " ".join(me.log.get_by_role("paragraph").all_inner_texts()).endswith(
        "You: four of diamonds. Birbal: king of diamonds. Meera: six of diamonds. "
        "Birbal takes the trick. Birbal: ten of diamonds. Meera: jack of diamonds. "
        "Tansen: three of diamonds. Your turn. You have no diamonds."
    )

    last = me.log.get_by_role("paragraph").last
    for key, reading in {
        "t": "Birbal: ten of diamonds. Meera: jack of diamonds. Tansen: three of diamonds.",
        "c": "You hold: four of clubs, nine of clubs and king of clubs.",
        "d": "You have no diamonds.",
        "o": re.compile("^You: Total 0, and 0 points in this hand. Birbal: "),
    }.items():
        me.page.keyboard.press(key)
        expect(last).to_have_text(reading)
    expect(me.card("4C")).to_be_focused()

    me.page.keyboard.press("?")
    me.page.get_by_label("Use letter keys").uncheck()
    me.page.keyboard.press("Escape")
    me.page.keyboard.press("s")
    expect(me.card("4C")).to_be_focused()


def test_no_screen_of_the_table_breaks_wcag_in_either_theme(sit, server):
    me = sit().start_game({"hands": 2, "tie": "share", "teams": True}, timer=60)
    faults = {"pass": axe_violations(me.page)}
    me.pass_cards()
    for _ in range(4):
        me.wait_for_turn()
        me.move()
    me.wait_for_turn()
    faults["play"] = axe_violations(me.page)
    for key in DIALOG_KEYS:
        me.page.keyboard.press(key)
        me.page.get_by_role("dialog").wait_for()
        faults[key] = axe_violations(me.page)
        me.page.keyboard.press("Escape")
    me.choose_from_menu("Settings").get_by_label("Sounds").wait_for()
    faults["settings"] = axe_violations(me.page)
    me.page.keyboard.press("Escape")

    resize(me.page, DESKTOP)
    me.play_until("next")
    faults["hand score"] = axe_violations(me.page)
    me.play_until("over")
    server.stop()
    me.page.get_by_text("Reconnecting…").wait_for()
    faults["game end, reconnecting"] = axe_violations(me.page)
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_the_table_fits_at_200_percent_zoom_and_keeps_its_marks_in_forced_colours(sit):
    me = sit(forced_colors="active", touch=True).start_practice(*hand_after(14))
    me.press("4C")
    # Zoom halves the screen, as far as a page can tell.
    assert layout_faults(me.page, [(720, 450), (640, 360), (410, 590), (320, 568)]) == []

    def look(locator, name, part=None):
        script = "(element, [name, part]) => getComputedStyle(element, part)[name]"
        return locator.evaluate(script, [name, part])

    assert look(me.card("4C"), "boxShadow") != look(me.card("9C"), "boxShadow")
    dimmed, clear = (look(me.card(card), "backgroundColor", "::after") for card in ("8S", "9C"))
    assert dimmed != clear
    assert look(me.page.locator(".to-play .name"), "outlineStyle") == "solid"
