from playwright.sync_api import expect

from tests.harness.tournaments import Club


def test_a_player_and_the_organiser_delete_themselves_in_the_first_hand(server, browse_as):
    club = Club(server)
    for _ in range(3):
        server.clock.now += 1  # they are listed in the order of joining
        club.enter()
    club.start()
    page = browse_as(club.organiser, f"/tournaments/{club.id}").page
    to_play = page.locator(".round-table").get_by_text("To play")
    expect(to_play).to_have_count(3)

    for person in (club.players[1], club.organiser):
        person.ok("POST", "/api/me/delete", {})
    expect(page.locator("#standings h2")).to_have_text("2 players")
    expect(page.locator("#standings bdi")).to_have_text(["Player 0", "Player 2"])
    expect(to_play).to_have_count(0)

    page.goto(f"/tournaments/{club.id}/tv")
    expect(page.locator("#board bdi")).to_have_text(["Player 2", "Player 0"])
