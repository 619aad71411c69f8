from playwright.sync_api import expect

from begum.web.qr_codes import qr_svg
from tests.browser.checks import DESKTOP, screen_faults
from tests.browser.rooms import button, expect_cards, open_table, seats, sit_down, view_of

MARKUP = "<b>आशा</b>"


def test_a_guest_sees_the_rules_sits_and_is_made_the_hosts_partner(visit):
    host = visit("/new", size=DESKTOP)
    host.get_by_role("radio", name="Partners").check()
    table = open_table(host)
    host.get_by_label("Your name").press_sequentially("Ra")

    guest = visit(table, insecure=True)
    expect(guest.get_by_text("Those who sit opposite are partners")).to_be_visible()
    assert screen_faults(guest) == []
    sit_down(guest, MARKUP)

    expect(seats(host).nth(1)).to_contain_text(MARKUP)
    expect(host.locator(".seating b")).to_have_count(0)
    host.keyboard.type("vi")  # The guest's coming took neither the focus nor the text.
    host.keyboard.press("Enter")
    expect(guest.get_by_text("Waiting for Ravi to start")).to_be_visible()

    seats(host).nth(1).click()
    assert screen_faults(host) == []
    button(host, "Move to the seat opposite me").click()
    expect(seats(guest).nth(0)).to_contain_text("Ravi Host Your partner")
    seats(host).nth(3).click()
    host.get_by_role("radio", name="Easy").check()
    expect(seats(guest).nth(3)).to_contain_text("Easy")
    host.keyboard.press("Escape")

    host.get_by_text("Table settings").click()
    host.get_by_role("radio", name="60 s").check()
    expect(guest.get_by_text("60 seconds for each turn.")).to_be_visible()
    assert screen_faults(host) == []

    button(host, "Start the game").click()
    expect_cards(guest)
    assert view_of(guest)["seat"] == 2


def test_a_name_that_is_too_long_is_refused_and_a_removed_guest_is_told(visit):
    host = visit()
    guest = visit(open_table(host))
    guest.get_by_label("Your name").fill("क्षि" * 25)
    button(guest, "Take a seat").click()
    expect(guest.get_by_text("A name needs 1 to 24 letters.")).to_be_visible()
    sit_down(guest, "W" * 24)
    assert screen_faults(guest) == []

    seats(host).nth(1).click()
    button(host, "Remove from the table").click()
    expect(guest.get_by_text("The host removed you from this table.")).to_be_visible()
    expect(button(guest, "Take a seat")).to_be_hidden()


def test_the_host_is_given_a_link_or_told_that_friends_have_no_address(visit):
    local = visit()
    open_table(local)
    expect(local.get_by_text("Other devices cannot reach this server")).to_be_visible()
    expect(local.get_by_role("img", name="QR code")).to_have_count(0)

    host = visit(insecure=True, language="hi")
    table = open_table(host)
    expect(host.get_by_label("लिंक", exact=True)).to_have_value(host.url)
    expect(host.locator(".table-code")).to_have_text(f"{table[3:8]}-{table[8:]}")
    host.get_by_role("img", name="QR").evaluate("image => image.decode()")
    button(host, "लिंक कॉपी करें").click()
    name = host.get_by_label("आपका नाम")
    name.press("ControlOrMeta+v")
    expect(name).to_have_value(host.url)
    assert screen_faults(host) == []


def test_a_private_link_moves_my_seat_once(visit):
    laptop = visit(insecure=True)
    open_table(laptop)
    button(laptop, "Move to another device").click()
    link = laptop.get_by_role("dialog").get_by_label("Link", exact=True).input_value()
    assert screen_faults(laptop) == []
    drawn = laptop.get_by_role("dialog").get_by_role("img", name="QR code").locator("path").last
    assert f'd="{drawn.get_attribute("d")}"' in qr_svg(link)
    fetched = laptop.evaluate("performance.getEntries().map(({name}) => name).join()")
    assert "/handover" in fetched and link.partition("#seat=")[2] not in fetched

    phone = visit(link, insecure=True)
    expect(button(phone, "Start the game")).to_be_visible()
    assert "#" not in phone.url

    stranger = visit(link, insecure=True)
    expect(stranger.get_by_text("This link has been used")).to_be_visible()
    expect(button(stranger, "Take a seat")).to_be_visible()


def test_a_latecomer_asks_for_a_bots_seat_and_may_watch_if_allowed(visit):
    host = visit()
    table = open_table(host)
    host.get_by_text("Table settings").click()
    host.get_by_role("checkbox", name="Allow watchers").check()
    button(host, "Start the game").click()
    expect_cards(host)

    late = visit(table)
    late.get_by_label("Your name").fill(MARKUP)
    button(late, "Ask for a seat").click()
    expect(host.get_by_text(f"{MARKUP} asks to join")).to_be_visible()
    button(host, "Decline").click()
    expect(late.get_by_text("The host has not given you a seat")).to_be_visible()

    button(late, "Ask for a seat").click()
    button(host, "In place of Meera").click()
    expect(late.get_by_text("The host has agreed.")).to_be_visible()
    assert view_of(host)["seats"][2]["next"] == MARKUP
    late.get_by_role("link", name="Watch").click()
    expect(late.locator("#game")).to_be_visible()
