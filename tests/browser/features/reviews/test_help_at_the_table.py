"""The tracker, and the warning before a blunder."""

import json

import pytest
from playwright.sync_api import expect

from begum.rules import PRESETS, Direction, Record, names
from tests.browser.checks import UNDER_BARS, axe_violations
from tests.browser.layout import layout_faults
from tests.browser.replays import button, in_module
from tests.harness.hands import random_hand

# I am last, with the 4 and the queen of diamonds, and the queen of spades lies on the 10.
TRAP = {
    "pass": "none",
    "deal": [
        "2C 3C 4C 5C 4D QD 2H 3H 4H 2S 3S 4S 5S",
        "6C 7C AC 2D 3D 5D TD 5H 6H 7H 6S 7S 8S",
        "8C 9C TC 6D 7D 8D 9D JD KD AD 8H 9H 9S",
        "JC QC KC TH JH QH KH AH TS JS QS KS AS",
    ],
    "plays": "2C AC 8C JC TD 6D QS",
}
BLUNDER = {"verdict": {"loss": 9, "measure": "points"}}


def has_played(player, card):
    expect(player.page.locator("#last-trick .chip").last).to_have_text(card[0])
    return player.view["plays"][7] == card


def always_warn(page):
    body = json.dumps(BLUNDER)
    page.route(
        "**/warning", lambda route: route.fulfill(body=body, content_type="application/json")
    )


def test_the_tracker_shows_and_reads_out_what_is_still_out(analyst, sit, language):
    t, me = language.t, sit(language=language.code, size=UNDER_BARS[0], reduced_motion="reduce")
    page = me.start_practice(TRAP).page
    trick_size = me.played("QS").bounding_box()["width"]
    button(page, t("Cards out")).click()
    out = {card for cards in TRAP["deal"][1:] for card in cards.split()} - {*TRAP["plays"].split()}
    expect(page.locator("#tracker [data-card]")).to_have_count(len(out))
    assert set(me.cards("#tracker [data-card]")) == out
    void = t("{name} is out of {suits}.", name="", suits=t("diamonds"))
    expect(page.locator("#tracker .known")).to_contain_text(void)
    expect(me.log).to_contain_text(void)
    assert layout_faults(page, UNDER_BARS) + axe_violations(page) == []

    page.reload()
    expect(button(page, t("Cards out"))).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("n")
    expect(page.locator("#tracker")).to_be_hidden()
    page.keyboard.press("w")
    expect(me.log).to_contain_text(f"6, 7, 9, 10, {t('queen')}, {t('king')}")

    button(page, t("Hint")).click()
    expect(page.locator(".hint")).to_be_visible()
    assert me.played("QS").bounding_box()["width"] > 0.95 * trick_size, "advice leaves the trick be"


def test_the_count_is_true_of_the_real_cards_at_every_play(visit):
    scenes, truths = [], []
    for seed, rules in enumerate(PRESETS.values()):
        whole = random_hand(seed, rules, Direction.LEFT)
        hand = Record.parse(
            Record(whole, None, (0,) * rules.players).to_json() | {"plays": []}
        ).hand
        for card in whole.plays:
            hand = hand.play(card)
            tricks = hand.tricks
            story = {
                "number": 1,
                "holding": names(hand.holdings[0]),
                "passed": names(hand.passed[0]),
                "leader": tricks.leader,
                "plays": names(tricks.plays),
                "takers": list(tricks.takers),
                "trickPoints": list(tricks.costs),
            }
            counts = {"played": len(tricks.plays), "gathered": len(tricks.takers)}
            view = {"seat": 0, "number": 1, "pass_to": 1, "seats": [{}] * rules.players}
            scenes.append([view, {"story": story, "stage": "playing", **counts}])
            truths.append(hand)
    script = "({ countCards }, all) => JSON.parse(all).map((each) => countCards(...each))"
    page = visit("/healthz")
    counted = in_module(page, "features/reviews/counting.js", script, json.dumps(scenes))
    for count, hand in zip(counted, truths, strict=True):
        held = [set(names(cards)) for cards in hand.holdings]
        assert set(count["out"]) == set().union(*held[1:])
        assert set(count["others"][0]["holds"]) == held[1] & set(names(hand.passed[0]))
        for other in count["others"]:
            assert not {card[1] for card in held[other["seat"]]} & set(other["voids"])
    assert any(other["voids"] for count in counted for other in count["others"])


def test_there_is_no_help_where_hints_are_off(server, browse_as):
    host, friend = server.table(2)
    me = browse_as(friend, "/healthz")
    me.prefer(tracker=True, warn=True)
    always_warn(me.page)
    page = me.open(host.table_id).page
    expect(page.locator("#tracker")).to_be_attached()
    expect(page.locator("#tracker")).to_be_hidden()
    expect(button(page, "Cards out")).to_be_hidden()
    page.keyboard.press("w")
    expect(page.get_by_role("alert")).to_have_text("Hints are off at this table.")
    me.pass_cards()
    friend.until(lambda view: view["passed"])
    host.command("settings", {"hints": True})
    expect(page.locator("#tracker")).to_be_visible()


def test_a_blunder_comes_back_once_and_any_choice_then_goes(analyst, sit, language):
    t, me = language.t, sit(language=language.code, size=UNDER_BARS[0], reduced_motion="reduce")
    page = me.start_practice(TRAP).page
    button(page, t("Cards out")).wait_for()
    button(page, t("Menu")).click()
    button(page, t("Settings")).click()
    page.get_by_label(t("Warn me before a blunder")).check()
    page.keyboard.press("Escape")

    me.play("QD")
    expect(me.log).to_contain_text(t("That looks like a blunder."))
    expect(me.card("QD")).to_contain_class("raised")
    assert len(me.view["plays"]) == 7
    assert layout_faults(page, UNDER_BARS) + axe_violations(page) == []
    button(page, t("Why?")).click()
    expect(page.get_by_role("dialog").locator(".best")).to_contain_text("4")
    page.keyboard.press("Escape")
    button(page, t("Play it anyway")).click()
    assert has_played(me, "QD")
    expect(page.locator("#advice")).to_be_hidden()

    button(page, t("Take back")).click()
    expect(me.card("QD")).to_contain_class("playable")
    page.keyboard.press("Escape")
    me.card("QD").press("Enter")
    expect(page.locator(".warning")).to_be_visible()
    expect(me.card("QD")).to_be_focused()
    me.play("4D")
    assert has_played(me, "4D")


@pytest.mark.parametrize("trouble", ["refuses", "is silent", "is left"])
def test_a_coach_in_trouble_does_not_keep_the_card(sit, trouble):
    me = sit(settings={"warn": True})
    me.page.clock.install()
    page = me.start_practice(TRAP).page
    button(page, "Cards out").wait_for()
    page.route("**/warning", lambda route: trouble == "refuses" and route.fulfill(status=429))
    me.stop_clock()
    with page.expect_request("**/warning"):
        me.play("QD")
    expect(me.card("QD")).to_have_count(0)
    if trouble == "is silent":
        page.clock.run_for(2000)
    elif trouble == "is left":
        page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert has_played(me, "QD")


def test_an_unanswered_warning_lets_my_choice_go_before_the_timer_makes_another(server, browse_as):
    (asha,) = server.table(timer=30)
    me = browse_as(asha, "/healthz")
    me.prefer(warn=True)
    me.page.clock.install()
    always_warn(me.page)
    button(me.open(asha.table_id).page, "Cards out").wait_for()
    chosen = me.cards()[:3]
    me.pass_cards(chosen)
    expect(button(me.page, "Pass them anyway")).to_be_visible()
    view = asha.view()
    assert view["passed"] == []
    for _ in range((view["deadline"] - view["now"]) // 1000 - 2):
        me.page.clock.run_for(1000)
    me.page.clock.run_for(600)
    assert set(asha.until(lambda view: view["passed"])["passed"]) == set(chosen)
