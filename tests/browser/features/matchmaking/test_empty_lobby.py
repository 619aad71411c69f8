from playwright.sync_api import expect

from tests.browser.checks import screen_faults
from tests.browser.rooms import button, view_of
from tests.harness.members import standing


def test_a_lone_visitor_starts_an_open_game_and_the_next_is_offered_a_seat(server, browse_as):
    asha, ravi = server.guest("Asha"), server.guest("Ravi")
    first = browse_as(asha, "/lobby#match")
    button(first.page, "Start an open game with bots").click()
    expect(first.hand).to_have_count(13)
    view = view_of(first.page)
    assert (view["kind"], view["rules"]) == ("public", {"target": 50})
    assert standing(asha)["state"] == "idle"

    page = browse_as(ravi, "/lobby").page
    way_in = f"/t/{view['id']}#ask"
    expect(page.locator("#open .lobby-table")).to_have_attribute("href", way_in)
    button(page, "Game to 100").click()
    offer = button(page, "Take a bot’s seat")
    expect(offer).to_have_accessible_description(
        "An unrated game has a seat for you from its next deal."
    )
    assert screen_faults(page) == []
    with page.expect_response(f"**/api/tables/{view['id']}/ask") as asking:
        offer.press("Enter")
    assert asking.value.ok
    assert standing(ravi)["state"] == "idle"

    first.page.goto("/")
    expect(first.page.locator("#my-games .game")).to_contain_text("Public · Short · Hand 1")


def test_a_sleeping_tab_queues_again_unless_the_search_was_cancelled(server, browse_as):
    asha = server.guest("Asha")
    page = browse_as(asha, "/healthz").page
    page.clock.install()

    def search(tab):
        tab.goto("/lobby")
        button(tab, "Game to 50").click()
        expect(tab.locator("#searching")).to_be_visible()

    def fall_asleep():
        """Polls go one at a time, so once one has failed, no answer is on its way."""
        with page.expect_event("requestfailed", lambda request: request.url.endswith("/queue")):
            page.route("**/api/queue", lambda route: route.abort())

    def wake_up():
        page.clock.fast_forward("02:00")
        page.unroute("**/api/queue")

    def expect_stopped():
        expect(page.locator(".toast")).to_contain_text("stopped in another tab")
        expect(page.locator("#choosing")).to_be_visible()
        assert standing(asha)["state"] == "idle"

    search(page)
    asha.ok("DELETE", "/api/queue")  # as on another device
    expect_stopped()

    search(page)
    fall_asleep()
    asha.ok("DELETE", "/api/queue")  # as when the server drops a silent waiter
    with page.expect_response(lambda answer: answer.request.method == "POST"):
        wake_up()
    assert standing(asha)["state"] == "waiting"

    other = page.context.new_page()
    search(other)
    fall_asleep()
    button(other, "Cancel").click()
    expect(other.locator("#choosing")).to_be_visible()
    wake_up()
    expect_stopped()
