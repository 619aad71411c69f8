"""A guest's day, from the front page to the result, and the morning after."""

import asyncio
import re
import threading

import pytest
from playwright.sync_api import expect

from begum.features.daily import restoring
from begum.features.daily.expert import play_hand
from tests.browser.checks import screen_faults, small_targets
from tests.browser.rooms import button
from tests.harness.daily import DAY, TODAY, begin, finish_with, quicken_expert, seed_the_days
from tests.harness.players import play_until

ONE_CARD = re.compile(r"[♣♦♥♠]|\b[2-9TJQKA][CDHS]\b| of (clubs|diamonds|hearts|spades)")


@pytest.fixture
def let_expert_play(server, no_reviews, monkeypatch):
    """`expert` waits until this is called, and no hand is reviewed."""
    seed_the_days(monkeypatch)
    quicken_expert(server, monkeypatch)
    analyse, may_play = server.services.bots.analyse, threading.Event()

    async def only_expert(function, *arguments, background):
        await (asyncio.to_thread(may_play.wait) if function is play_hand else asyncio.Future())
        return await analyse(function, *arguments, background=background)

    server.services.bots.analyse = only_expert
    yield may_play.set
    may_play.set()


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_guest_plays_the_daily_deals_and_comes_back_the_next_day(
    server, browse_as, let_expert_play
):
    finish_with(server, server.guest("<b>Ravi</b>"), [0, 0, 0, 0])
    finish_with(server, server.guest("Meena"), [26, 26, 26, 25])
    guest = server.guest()
    me = browse_as(guest, "/", permissions=["clipboard-read", "clipboard-write"])
    page = me.page

    link(page, "Play today’s deals").click()
    expect(page.locator("#heading")).to_have_text("Hand 1 of 4")
    me.wait_for_turn()
    me.pass_cards()
    expect(page.locator(".table-marks")).to_have_text("Daily deals")
    expect(page.locator("#tools button:visible")).to_have_count(0)
    button(page, "Menu").click()
    expect(link(page, "Daily deals")).to_be_visible()
    expect(page.get_by_role("button", name=re.compile("Invite|Move to"))).to_have_count(0)
    link(page, "Front page").click()
    expect(link(page, "Continue today’s deals")).to_be_visible()

    table = begin(guest)["id"]
    play_until([guest], lambda view: view["number"] == 4)
    link(page, "Continue today’s deals").click()
    me.wait_for_turn()
    me.play_until("over")
    points = guest.view()["totals"][0]
    expect(me.result).to_contain_text(f"{points} points in four hands")
    expect(me.result).to_contain_text("Place 2 of 3")
    expect(button(page, "Play again")).to_have_count(0)

    link(page, "See how you compare").click()
    expect(page.locator("#mine")).to_contain_text("Expert is still playing")
    let_expert_play()
    expect(page.locator("#news")).to_have_text("Expert has played your cards.")
    result = guest.ok("GET", "/api/daily")["result"]
    figures = page.locator(".day-figures dd")
    expect(figures.nth(0)).to_have_text(str(points))
    expect(figures.nth(1)).to_have_text(str(result["expert"]))
    expect(page.locator("#streak")).to_contain_text("1-day streak")
    expect(page.get_by_role("rowheader")).to_have_count(4)
    expect(page.get_by_role("rowheader").first).to_contain_text("<b>Ravi</b>")
    assert page.locator(".bars dd:not([data-who=others])").all_inner_texts() == [
        str(each["points"]) for hand in result["hands"] for each in (hand, hand["expert"])
    ]
    assert screen_faults(page) + small_targets(page) == []

    button(page, "Share my result").click()
    button(page, "Copy").click()
    expect(page.locator(".toast")).to_have_text("Copied")
    line = page.evaluate("navigator.clipboard.readText()")
    assert f"{points} points" in line and line.endswith(f"/daily/{TODAY}")
    assert table not in line and not ONE_CARD.search(line)
    page.keyboard.press("Escape")

    parted = result["hands"][3]["expert"]["parted"]
    expect(page.locator(".parting").last).to_contain_text(f"at trick {parted['trick']}.")
    link(page, "Review from there").last.click()
    expect(page.locator("#slider")).to_have_value(str(parted["plays"]))
    expect(page.locator("#export")).to_contain_text("cannot be shared yet")
    expect(button(page, "Share this moment")).to_have_count(0)
    page.goto("/")
    expect(link(page, f"Today’s deals: {points} points")).to_contain_text("Place 2 of 3")

    server.clock.now += DAY
    page.goto("/daily")
    expect(button(page, "Play today’s deals")).to_be_visible()
    page.locator(".calendar [aria-current]").press("ArrowLeft")
    expect(link(page, f"15 January 2027, {points} points")).to_be_focused()
    page.keyboard.press("Enter")
    page.get_by_text("Are the deals fair?").click()
    expect(page.locator("#seal")).to_contain_text("matches the seal that this browser saw")
    server.database.transact(restoring.reseed, server.clock.now)
    page.goto("/daily")
    page.get_by_text("Are the deals fair?").click()
    expect(page.locator("#seal")).to_contain_text("a new number after restoring a backup")

    page.goto("/daily/2027-01-02?lang=hi")
    button(page, "यह बाज़ी खेलें").click()
    expect(page.locator(".table-marks")).to_have_text("बिना स्थान")
