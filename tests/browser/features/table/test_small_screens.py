"""On a phone under its browser's bars, nothing covers a control, a score or the trick."""

from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, UNDER_BARS, resize, small_targets
from tests.browser.layout import layout_faults
from tests.browser.network import Network
from tests.browser.rooms import button
from tests.harness.players import play_until

SIZES = (*UNDER_BARS, DESKTOP)


def has_a_costly_card(player):
    hint = player.call("POST", f"{player.table}/hint", {})
    return hint["choices"][-1]["loss"] >= {"points": 0.5, "win": 0.015}[hint["measure"]]


def test_five_players_with_a_hint_its_costs_and_a_lost_connection(server, analyst, sit, language):
    t, me = language.t, sit(language=language.code, touch=True, reduced_motion="reduce")
    page = me.start_game({"players": 5, "hands": 1, "tie": "share"}).page
    faults = {}
    button(page, t("Take back")).click(force=True)
    expect(page.locator("#messages .toast")).to_be_visible()
    faults["a short notice"] = layout_faults(page, UNDER_BARS)
    button(page, t("Hint")).click()
    expect(page.locator(".hint")).to_be_visible()
    faults["a hint for the pass"] = layout_faults(page, SIZES)

    me.pass_cards()
    me.wait_for_turn()
    while not (page.locator("#last-trick").is_visible() and has_a_costly_card(me)):
        me.move()
        me.wait_for_turn()
    button(page, t("Hint")).click()
    expect(page.locator(".cost-tag").first).to_be_visible()
    faults["a hint for a play"] = layout_faults(page, SIZES)

    server.stop()
    expect(page.get_by_text(t("Reconnecting…"))).to_be_visible()
    faults["reconnecting"] = layout_faults(page, SIZES)
    assert {scene: found for scene, found in faults.items() if found} == {}


def test_talk_and_questions_about_seats_have_a_place_of_their_own(server, browse_as, language):
    host, friend = server.table(2, {"players": 5, "hands": 1, "tie": "share"}, wait=True)
    me = browse_as(host, f"/t/{host.table_id}", language=language.code, touch=True)
    t, page, faults = language.t, me.page, {}
    page.clock.install()
    button(page, t("Talk")).wait_for()
    friend.command("remarks", {"phrase": "clap"})
    friend.command("remarks", {"text": "That was a long time coming. " * 6})
    expect(page.locator(".bubble")).to_contain_text("Guest 1 That was")
    me.stop_clock()
    faults["talk"] = layout_faults(page, SIZES)
    page.clock.resume()

    me.pass_cards()
    expect(page.locator("#passing")).to_be_hidden()
    server.advance(31)
    expect(button(page, t("Let a bot play for {name}", name="Guest 1"))).to_be_visible()
    faults["someone is away"] = layout_faults(page, SIZES)

    friend.move()
    late = server.guest("Ashalata")
    late.table_id = host.table_id
    late.command("ask")
    expect(button(page, t("Decline"))).to_be_visible()
    faults["a request for a seat"] = layout_faults(page, SIZES)
    button(page, t("Decline")).click()

    host.command("leave")
    expect(button(page, t("Take my seat back"))).to_be_visible()
    faults["a bot has my seat"] = layout_faults(page, SIZES)
    button(page, t("Take my seat back")).click()
    expect(page.locator("#notice")).to_be_empty()

    play_until([host, friend])
    expect(me.result).to_be_visible()
    for size in UNDER_BARS:
        resize(page, size)
        expect(me.result.locator(".primary")).to_be_in_viewport(ratio=1)
        expect(me.result.locator("tbody tr").last).to_be_in_viewport(ratio=0.99)
    assert {scene: found for scene, found in faults.items() if found} == {}


def test_the_menu_is_in_groups_and_lists_no_keys_on_a_phone(sit, language):
    t, me = language.t, sit(language=language.code, touch=True, size=UNDER_BARS[0])
    page = me.start_game().page
    button(page, t("Menu")).click()
    menu = page.get_by_role("dialog")
    titles = [t("This game"), t("This table"), t("This device")]
    expect(menu.get_by_role("heading", level=3)).to_have_text(titles)
    expect(button(menu, t("Leave the game"))).to_be_in_viewport(ratio=1)
    expect(button(menu, t("Keyboard shortcuts"))).to_be_hidden()
    for item in ("Score sheet", "Settings", "Table settings", "Leave the game"):
        menu.get_by_role("button", name=t(item), exact=True).click()
        expect(menu.get_by_role("heading", level=2).first).not_to_have_text(t("Menu"))
        for size in UNDER_BARS:
            resize(page, size)
            assert small_targets(page) == []
        page.keyboard.press("Escape")
        button(page, t("Menu")).click()
    expect(menu.get_by_role("heading", level=3)).to_have_text(titles)
    assert small_targets(page) == []


def test_the_score_sheet_adds_up_with_a_halving(sit):
    me = sit(size=UNDER_BARS[0])
    sheet = [
        {"points": [24, 2, 0, 0], "totals": [24, 2, 0, 0], "moon": []},
        {"points": [1, 13, 12, 0], "totals": [12, 15, 12, 0], "moon": []},
    ]
    scores = {"sheet": sheet, "totals": sheet[-1]["totals"]}
    Network(me.page).down = lambda message: message | scores
    me.start_game({"target": 25, "exact_target_halves": True})
    button(me.page, "Score sheet").click()
    mine = me.page.get_by_role("dialog").locator("td:nth-child(2)")
    expect(mine).to_have_text(["24", "1", "\N{MINUS SIGN}13", "12"])
    expect(me.page.get_by_role("rowheader", name="halved")).to_have_count(1)
