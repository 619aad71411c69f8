"""Whole games, played through the pages."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, PHONE_SIDEWAYS, TABLET
from tests.browser.layout import layout_faults
from tests.browser.player import Player, play_together
from tests.harness.players import play_until

ONE_HAND = {"hands": 1, "tie": "share"}


def test_one_tap_starts_a_game_against_bots_that_ends_at_100_over_plain_http(visit):
    me = Player(visit("/", insecure=True))
    me.prefer(onlyCard=True)
    me.page.get_by_role("button", name=re.compile("^Play")).first.click()
    me.play_until("over")

    table_id = me.page.url.split("/")[-1]
    view = me.call("GET", f"/api/tables/{table_id}")
    assert me.totals() == sorted(view["totals"])
    expect(me.result.get_by_role("rowheader", name="Medium bot")).to_have_count(3)
    assert max(view["totals"]) >= 100
    expect(me.result.get_by_role("heading")).to_have_text(re.compile("wins?!"))

    given = json.loads(me.page.evaluate(f"localStorage['begum.deals.{table_id}']"))
    records = me.page.evaluate(f"fetch('/api/tables/{table_id}/record').then((r) => r.text())")
    for record in map(json.loads, records.splitlines()):
        [mine] = [each for each in given.values() if each["number"] == record["number"]]
        assert mine["value"] in record["proof"]["values"]


def test_four_browsers_finish_a_game_and_play_again(sit):
    host = sit("Asha", size=DESKTOP)
    guests = [
        sit("<b>आशा</b>", language="hi", touch=True),
        sit("Ravi", size=TABLET, insecure=True),
        sit(size=PHONE_SIDEWAYS),
    ]
    body = {"rules": {"hands": 2, "tie": "share"}, "bots": "easy"}
    table_id = host.call("POST", "/api/tables", body)["id"]
    host.open(table_id)
    for guest in guests:
        guest.open(table_id).page.locator(".action-bar .primary:visible").click()
        guest.page.get_by_role("heading", name=re.compile("invites|बुला")).wait_for(state="detached")
    host.page.get_by_role("button", name=re.compile("^Start")).click()
    everyone = [host, *guests]
    play_together(everyone)

    totals = sorted(host.view["totals"])
    assert len(host.view["sheet"]) == 2
    assert [player.totals() for player in everyone] == [totals] * 4
    expect(guests[0].result.get_by_role("heading")).to_contain_text("जीत")
    expect(host.result).to_contain_text("<b>आशा</b>")

    host.result.get_by_role("button", name="Play again").click()
    guests[1].result.get_by_role("button", name="Join the next game").click()
    for player in (host, guests[1]):
        expect(player.hand).to_have_count(13)
        expect(player.page).to_have_url(re.compile(host.view["next_table"]))


@pytest.mark.parametrize(
    ("rules", "cards", "sides", "language"),
    [({"players": 3}, 17, 3, "en"), ({"players": 5}, 10, 5, "hi"), ({"teams": True}, 13, 2, "en")],
    ids=["three", "five", "partners"],
)
def test_other_tables_fit_every_screen_and_are_played_to_the_end(
    sit, rules, cards, sides, language
):
    me = sit(language=language).start_game(rules | ONE_HAND)
    players = rules.get("players", 4)
    expect(me.hand).to_have_count(cards)
    expect(me.page.locator(".seat")).to_have_count(players)
    expect(me.page.get_by_text("Partner", exact=True)).to_have_count(int(sides == 2))
    for card in me.cards()[-3:]:
        me.press(card)
    assert layout_faults(me.page) == []

    me.page.locator("#pass").click()
    me.wait_for_turn()
    assert layout_faults(me.page) == []
    me.play_until("over")
    assert me.totals() == sorted(me.view["totals"][:sides])


def test_a_hand_past_the_last_is_called_a_tie_break(server, visit):
    for _ in range(40):
        [guest] = server.table(rules={"hands": 1})
        play_until([guest], lambda view: view["sheet"])
        if guest.view()["phase"] != "over":
            break
    page = visit("/healthz")
    page.context.add_cookies([{"name": "begum_session", "value": guest.token, "url": server.url}])
    Player(page).open(guest.table_id)
    expect(page.locator("#heading")).to_have_text("Hand 2 Tie-break")
