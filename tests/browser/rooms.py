"""Steps that tests of the front page and the waiting room share."""

from playwright.sync_api import expect


def button(page, name):
    return page.get_by_role("button", name=name)


def seats(page):
    return page.locator(".seating .place")


def table_path(page):
    page.wait_for_url("**/t/*")
    return page.evaluate("location.pathname")


def view_of(page):
    """What the server says of this page's table, to this page's player."""
    table = table_path(page).removeprefix("/t/")
    return page.evaluate("id => fetch(`/api/tables/${id}`).then(r => r.json())", table)


def expect_cards(page, count=13):
    expect(page.locator("#hand button")).to_have_count(count)


def open_table(host):
    """From the front page or the table maker to the waiting room. Gives the path to share."""
    host.locator("#friends").click()
    expect(seats(host).first).to_be_visible()
    return table_path(host)


def sit_down(guest, name):
    guest.get_by_label("Your name").fill(name)
    button(guest, "Take a seat").click()
    expect(guest.get_by_role("heading", name="You have a seat")).to_be_visible()
    return guest
