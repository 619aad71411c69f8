from playwright.sync_api import expect

from tests.browser.rooms import button, table_path
from tests.harness.tournaments import Club


def test_someone_finds_it_in_the_lobby_is_seated_on_time_and_is_removed(server, visit):
    starts_at = (server.clock.now + 120) * 1000
    club = Club(server, players=1, starts_at=starts_at, listed=True, rules={"scoring": "spot"})
    page = visit("/lobby")
    listing = page.get_by_role("link", name="Club night")
    expect(listing).to_contain_text("Spot")
    listing.click()
    expect(page.get_by_role("timer")).to_contain_text("Round 1 starts in")
    button(page, "Join the tournament").click()
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("Gita\n")
    expect(page.get_by_role("heading", name="You are in")).to_be_visible()

    server.advance(120)
    view = club.until(lambda view: view["phase"] == "playing")
    assert table_path(page) == f"/t/{club.view(club.players[0])['table']}"
    page.locator("#hand .card").first.wait_for()

    [gita] = [row for row in view["standings"] if row["name"] == "Gita"]
    club.do("remove", {"person": gita["id"]})
    expect(page.get_by_role("heading", name="The organiser has removed you")).to_be_visible()


def test_the_front_page_takes_a_tournaments_code(server, visit):
    club = Club(server)
    page = visit("/")
    page.get_by_label("Join with a code").fill(club.id.lower())
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Club night")).to_be_visible()
