"""The table's page where other tables play the same deals."""

from playwright.sync_api import expect

from tests.harness.tournaments import Club


def test_a_round_is_closed_to_strangers_and_says_when_it_was_ended(server, browse_as):
    club = Club(server, players=2)
    [[asha, _]] = club.start()
    me = browse_as(asha, f"/t/{asha.table_id}")
    me.wait_for_turn()

    stranger = browse_as(server.guest(), f"/t/{asha.table_id}").page
    expect(stranger.get_by_text("can be seen when its round ends")).to_be_visible()
    expect(stranger.locator(".action-bar > :visible")).to_have_text(["Go to the tournament"])

    club.hurry()
    expect(me.result).to_contain_text("The round was ended, so bots played the last cards.")
    stranger.get_by_role("link", name="Watch").click()
    expect(stranger.get_by_role("button", name="Replay and review")).to_be_visible()
