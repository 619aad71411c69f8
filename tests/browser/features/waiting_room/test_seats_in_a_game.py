"""Being away, coming late, moving and losing a seat: what each person is told, and can do."""

from playwright.sync_api import expect

from tests.browser.checks import axe_violations
from tests.browser.rooms import button, open_table, view_of
from tests.harness.members import another_device, member
from tests.harness.players import play_until

ONE_HAND = {"hands": 1, "tie": "share"}


def test_friends_wait_for_a_namesake_who_is_away_and_give_a_left_seat_to_a_watcher(
    server, browse_as
):
    asha, twin, late = server.guest("Asha"), server.guest("asha"), server.guest()
    host = browse_as(asha, "/")
    path = open_table(host.page)
    asha.table_id = late.table_id = path[3:]
    twin.join(asha.table_id)
    button(host.page, "Start the game").click()
    host.wait_for_turn()
    host.pass_cards()
    server.advance(31)
    expect(host.page.locator(".seat.away")).to_contain_text("asha (2)")
    expect(host.page.locator(".seat.away")).to_contain_text("Away: the game waits.")
    cover = button(host.page, "Let a bot play for asha (2)")
    expect(cover).to_be_visible()
    assert axe_violations(host.page) == []
    cover.click()
    expect(host.page.locator("#hand .received")).to_have_count(3)

    twin.command("leave")
    expect(host.page.locator(".seat.away")).to_contain_text("Left the game")
    host.choose_from_menu("Table settings").get_by_label("Public table").check()
    expect(host.page.get_by_label("Public table")).to_be_disabled()
    expect(host.page.get_by_label("No limit")).to_be_disabled()
    host.page.keyboard.press("Escape")

    watcher = browse_as(late, path).page
    button(watcher, "Ask for a seat").click()
    watcher.get_by_label("Your name").fill("Dev")
    watcher.keyboard.press("Enter")
    button(host.page, "Decline").click()
    expect(watcher.get_by_text("The host has not given you a seat")).to_be_visible()
    button(watcher, "Ask for a seat").click()
    button(host.page, "In place of asha (2)").click()
    expect(watcher.get_by_text("The host has agreed.")).to_be_visible()
    assert asha.view()["seats"][1]["next"] == "Dev"
    button(watcher, "Withdraw").click()
    expect(button(watcher, "Ask for a seat")).to_be_focused()
    assert asha.view()["seats"][1]["next"] is None


def test_a_link_asks_at_once_and_the_last_hands_latecomer_gets_the_rematch(server, browse_as):
    [host] = server.table(rules=ONE_HAND, public=True, drop_in=True)
    path, blocked = f"/t/{host.table_id}", server.guest("Rude")
    host.ok("PUT", f"/api/me/blocks/{blocked.id}")
    refused = browse_as(blocked, f"{path}#ask").page
    expect(refused.get_by_text("You cannot sit at this table.")).to_be_visible()

    late = browse_as(server.guest("Dev"), f"{path}#ask")
    expect(late.page.get_by_text("You have a seat from the next deal.")).to_be_visible()
    expect(late.page.locator(".seat")).to_have_count(4)
    play_until([host])
    button(late.page, "Play the next game").click()
    expect(late.hand).to_have_count(13)
    expect(late.page.locator(".seat.away")).to_contain_text("Not here yet")

    reader = browse_as(host, path)
    expect(reader.result).to_contain_text("The next game is dealt.")
    assert view_of(late.page)["seats"][0]["held"]
    button(reader.page, "No, thanks").click()
    expect(late.page.locator(".seat.away")).to_have_count(0)
    assert view_of(late.page)["seats"][0]["kind"] == "bot"


def test_an_account_keeps_its_name_and_is_told_of_a_moved_seat_and_a_sign_out(server, browse_as):
    asha = member(server, "Asha")
    table_id = asha.make_table()
    me = browse_as(asha, f"/t/{table_id}")
    expect(me.page.get_by_label("Your name")).not_to_be_editable()
    expect(me.page.get_by_label("Your name")).to_have_value("Asha")
    before = asha.view()["seq"]
    button(me.page, "Shuffle the seats").click()
    expect(me.page.get_by_text("The seats are shuffled.")).to_be_visible()
    assert asha.view()["seq"] > before
    me.page.get_by_text("Table settings").click()
    me.page.get_by_label("Public table").check()
    expect(me.page.get_by_text("“No limit” cannot apply")).to_be_visible()
    me.page.get_by_label("Public table").uncheck()
    expect(me.page.get_by_label("No limit")).to_be_enabled()
    button(me.page, "Start the game").click()
    expect(me.hand).to_have_count(13)

    server.guest().ok("POST", asha.at("claim"), {"code": asha.command("handover")["code"]})
    expect(me.page.get_by_text("Your seat has moved to another device.")).to_be_visible()
    button(me.page, "Play here again").click()
    expect(me.hand.first).to_be_visible()

    another_device(server, "Asha").ok("POST", "/api/account/sign-out", {"everywhere": True})
    expect(me.page.get_by_text("This device has been signed out.")).to_be_visible()
    expect(me.page.get_by_role("link", name="Sign in")).to_be_visible()
