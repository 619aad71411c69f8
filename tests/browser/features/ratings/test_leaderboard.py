from playwright.sync_api import expect

from tests.browser.checks import screen_faults
from tests.harness import schema
from tests.harness.members import member


def test_equal_ratings_share_a_rank_and_provisional_players_are_marked(server, visit):
    for name, games in (("Asha", 20), ("Ravi", 20), ("Meena", 1)):
        row = schema.accounts.c.person_id == member(server, name).id
        earn = schema.accounts.update().where(row).values(rated_games=games, opponents=10)
        server.database.transact(lambda store, earn=earn: store.execute(earn))

    page = visit("/leaderboard")

    expect(page.locator("tbody td:first-child")).to_have_text(["1", "1", "–"])
    expect(page.get_by_role("rowheader", name="Provisional")).to_have_text("Meena Provisional")
    assert screen_faults(page) == []
