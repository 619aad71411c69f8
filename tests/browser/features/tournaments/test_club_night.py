import csv
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import DESKTOP, axe_violations, screen_faults, small_targets
from tests.browser.player import Player, play_together
from tests.browser.rooms import button, table_path

NAMES = ("Asha", "Ravi", "Zoya", "=1+1", "<b>Kabir</b>", "मीरा")


class WithoutBrowser:
    """Someone who plays through the API, at a fraction of a page's cost."""

    def __init__(self, guest, tournament):
        self.guest, self.tournament = guest, tournament
        guest.ok("POST", f"{tournament}/join")

    def sit_down(self):
        self.guest.table_id = self.guest.ok("GET", self.tournament)["table"]
        return f"/t/{self.guest.table_id}"

    def move(self):
        view = self.guest.view()
        if view["decision"]:
            self.guest.move(view)
            return "play"
        return "over" if view["phase"] == "over" else None


def test_six_people_play_two_rounds_and_one_of_them_leaves(server, visit):
    organiser = visit("/tournaments/new", size=DESKTOP)
    button(organiser, "Make the tournament").click()
    name = organiser.get_by_label("Name of the tournament")
    expect(name).to_have_accessible_description("A tournament needs a name of 1 to 60 letters.")
    name.fill("Club night")
    organiser.get_by_label("Rounds").select_option("2")
    organiser.get_by_label("Hands in a round").select_option("1")
    name.press("Enter")
    expect(button(organiser, "Start round 1")).to_be_disabled()
    path = organiser.evaluate("location.pathname")

    def join(name):
        player = Player(visit(path))
        player.prefer()
        player.page.get_by_label("Your name").fill(name)
        button(player.page, "Join the tournament").click()
        expect(player.page.get_by_role("heading", name="You are in")).to_be_visible()
        return player

    asha, ravi, zoya = [join(name) for name in NAMES[:3]]
    others = [WithoutBrowser(server.guest(name), f"/api{path}") for name in NAMES[3:]]
    expect(organiser.locator("#organiser")).to_contain_text("6 players · 2 tables · 2 bots")
    button(organiser, "Start round 1").click()
    first_tables = [table_path(player.page) for player in (asha, ravi, zoya)]
    first_tables += [other.sit_down() for other in others]
    assert len(set(first_tables)) == 2
    expect(organiser.locator(".round-table").get_by_text("To play")).to_have_count(6)

    zoya.hand.first.wait_for()
    zoya.choose_from_menu("Leave the game").get_by_role("button", name="Leave").click()
    expect(zoya.page.get_by_role("heading", name="You have left")).to_be_visible()
    zoya.page.close()
    play_together([asha, ravi, *others])

    # Asha waits at the standings, and Ravi at his old table.
    asha.result.get_by_role("link", name="Back to the tournament").click()
    expect(asha.page.get_by_role("heading", name="Round 2 is next")).to_be_visible()
    expect(asha.page.locator("#standings tr", has_text="Zoya")).to_contain_text("Has left")
    button(organiser, "Start round 2").click()
    for player in (asha, ravi):
        player.page.wait_for_url(lambda url: "/t/" in url and not url.endswith(tuple(first_tables)))
        player.hand.first.wait_for()
    button(organiser, "End the round").click()
    organiser.get_by_role("dialog").get_by_role("button", name="End the round").click()
    asha.result.get_by_role("link", name="Back to the tournament").click()
    ravi.page.close()

    expect(asha.page.get_by_role("heading", name="Final standings")).to_be_visible()
    standings = asha.call("GET", f"/api{path}")["standings"]
    names = [row["name"] for row in standings]
    assert sorted(names) == sorted(NAMES)
    expect(asha.page.locator("#standings bdi")).to_have_text(names)
    totals = asha.page.locator("#standings td:last-child").all_inner_texts()
    shown = [float(total.replace("\N{MINUS SIGN}", "-")) for total in totals]
    assert shown == [row["score"] for row in standings]
    expect(asha.page.locator("#standings tr", has_text="Zoya")).to_contain_text("(missed)")
    expect(asha.page.locator("#stage")).to_contain_text(names[0])
    expect(asha.page.locator(".held tbody tr")).to_have_count(8)
    expect(asha.page.locator(".held [aria-current]")).to_contain_text("Asha")
    assert small_targets(asha.page) == []
    assert screen_faults(asha.page) == []

    with asha.page.expect_download() as download:
        asha.page.get_by_role("link", name="Download as CSV").click()
    with Path(download.value.path()).open(encoding="utf-8-sig") as file:
        assert {"'=1+1", "मीरा"} < {row["name"] for row in csv.DictReader(file)}

    organiser.goto(f"{path}/tv?lang=hi")
    expect(organiser.locator("#board bdi")).to_have_text(names)
    expect(organiser.locator("#podium")).to_contain_text(names[0])
    assert axe_violations(organiser) == []
