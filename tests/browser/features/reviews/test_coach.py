from playwright.sync_api import expect

from tests.browser.checks import axe_violations, screen_faults
from tests.browser.player import Player
from tests.browser.replays import button, cards_in, finish_hand, rack
from tests.harness.coaching import poll


def test_a_hint_a_take_back_the_proof_a_review_and_another_try(
    server, analyst, start_game, language
):
    t, me = language.t, start_game(language.code)
    page = me.page

    button(page, t("Hint")).click()
    expect(page.locator("#advice .hint")).to_be_visible()
    suggested = me.cards("#hand .highlighted")
    assert sorted(suggested) == sorted(me.call("POST", f"{me.table}/hint", {})["cards"])
    expect(me.log).to_contain_text(t("Hint: pass {cards}.", cards="|").partition("|")[0])
    assert axe_violations(page) == []
    button(page, t("Compare")).click()
    expect(page.get_by_role("dialog").locator("tbody tr")).to_have_count(5)
    page.keyboard.press("Escape")

    dealt = me.cards()
    me.pass_cards(suggested)
    expect(page.locator("#advice")).to_be_hidden()
    expect(page.locator("#passing")).to_be_hidden()
    me.wait_for_turn()
    button(page, t("Take back")).click()
    expect(page.locator("#passing")).to_be_visible()
    expect(page.locator(".table-marks")).to_have_text(t("Assisted"))
    assert me.cards() == dealt

    twin = finish_hand(server, me, badly=True)
    expect(me.result).not_to_contain_text(t("Was this deal fair?"))
    button(page, t("Menu")).click()
    button(page, t("Was this deal fair?")).click()
    expect(page.get_by_role("dialog")).to_contain_text(t("Yes, this deal was fair."))
    assert axe_violations(page) == []
    page.keyboard.press("Escape")

    review = poll(twin, twin.at())["review"]
    faults = [each for each in review["decisions"] if each["grade"] in ("mistake", "blunder")]
    label = language.tn("{n} mistake: see why", "{n} mistakes: see why", len(faults))
    expect(me.log).to_contain_text(label)
    button(me.result, label).click()
    expect(rack(page, 0).locator(".worse").first).to_be_visible()
    assert set(me.cards(".rack .worse")) == {*faults[0]["chosen"]} - {*faults[0]["best"]}
    assert "\N{MINUS SIGN}" not in page.locator(".ledger dd").nth(2).inner_text()
    moments = page.locator("#hand-review > .moments button")
    expect(moments).to_have_count(len(review["costliest"]))
    expect(page.locator(".ledger dd").last).to_have_text(f"{review['points']}.0")
    expect(page.locator(".hand-chart circle")).to_have_count(len(review["chart"]))

    costliest = [review["decisions"][at] for at in review["costliest"]]
    place, fault = next((at, each) for at, each in enumerate(costliest) if each["kind"] == "play")
    moments.nth(place).click()
    expect(rack(page, 0).locator(".best")).to_have_attribute("data-card", fault["best"][0])
    expect(rack(page, 0).locator(".worse")).to_have_attribute("data-card", fault["chosen"][0])
    expect(page.locator("#verdict .grade")).to_contain_text(t(fault["grade"].title()))
    page.locator("#verdict summary").click()
    assert screen_faults(page) == []

    held = cards_in(rack(page, 0))
    button(page, t("Try again from here")).click()
    me.wait_for_turn()
    expect(page.locator("#heading")).to_contain_text(t("Practice"))
    assert sorted(me.cards()) == sorted(held)
    page.keyboard.press("i")
    choices = me.call("POST", f"/api/tables/{page.url.rpartition('/')[2]}/hint", {})["choices"]
    costly = {choice["cards"][0] for choice in choices if choice["loss"] >= 0.5}
    expect(page.locator(".cost-tag").first).to_be_visible()
    assert set(me.cards(".card:has(.cost-tag)")) == costly
    me.play(fault["best"][0])
    expect(page.locator(".cost-tag")).to_have_count(0)


def test_everyone_sees_when_hints_are_on_and_nobody_may_take_back_among_friends(server, visit):
    host, friend = server.table(2, watchers=True)
    page = visit("/healthz")
    page.context.add_cookies([{"name": "begum_session", "value": friend.token, "url": server.url}])
    Player(page).open(host.table_id).wait_for_turn()
    expect(page.locator(".table-marks")).to_be_attached()
    expect(button(page, "Hint")).to_be_hidden()
    host.command("settings", {"hints": True})
    expect(page.locator(".table-marks")).to_have_text("Hints are on")
    expect(button(page, "Hint")).to_be_visible()
    expect(button(page, "Take back")).to_be_hidden()
