import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from begum.infra.limits import Limits
from tests.browser.checks import screen_faults
from tests.browser.rooms import button
from tests.harness import schema
from tests.harness.members import PASSWORD, another_device, play_short_game
from tests.harness.players import play_until
from tests.harness.servers import ThreadServer


@pytest.fixture
def server(tmp_path):
    limits = Limits().changed(["downloads_per_person=1/600"])
    with ThreadServer(tmp_path / "begum.db", rate_limits=True, limits=limits) as running:
        yield running


def submit(page, **fields):
    for name, value in fields.items():
        page.locator(f"dialog[open] [name={name}]").fill(value)
    page.keyboard.press("Enter")


def test_a_guest_signs_up_and_finds_their_games_in_another_browser(server, visit, browse_as):
    guest = server.guest()
    play_short_game([guest])
    laptop = browse_as(guest, "/me").page
    expect(laptop.locator(".past-game")).to_have_count(1)
    laptop.get_by_role("button", name="Sign up").click()
    submit(laptop, name="आशा", password="short")
    expect(laptop.get_by_role("dialog").get_by_role("alert")).to_contain_text("8 to 256")
    assert screen_faults(laptop) == []
    submit(laptop, password=PASSWORD)
    with laptop.expect_download() as saving:
        laptop.get_by_role("link", name="Save as a file").click()
    code = Path(saving.value.path()).read_text(encoding="utf-8").split()[-1]
    laptop.get_by_role("button", name="I have saved it").click()
    expect(laptop.get_by_role("heading", name="आशा")).to_be_focused()

    phone = visit("/me", language="hi", insecure=True)
    phone.get_by_role("button", name="साइन इन करें").click()
    submit(phone, name="आशा", password=PASSWORD)
    game = phone.locator(".past-game")
    expect(game).to_have_attribute("href", f"/t/{guest.table_id}/review")
    expect(phone.locator("[data-figure=games]")).to_have_text("1")
    phone.locator("summary").click()
    assert screen_faults(phone) == []

    phone.locator("#sign-out-everywhere").click()
    expect(phone.get_by_role("heading", name="मेहमान")).to_be_visible()
    expect(game).to_have_count(0)
    laptop.reload()
    laptop.get_by_role("button", name="Sign in").click()
    laptop.get_by_role("button", name="Forgot your password?").click()
    submit(laptop, name="आशा", recovery_code=code, new_password="a new password")
    laptop.get_by_role("button", name="I have saved it").click()
    expect(laptop.locator(".past-game")).to_have_count(1)

    earned = {"rated_games": 20, "opponents": 10}
    server.database.transact(lambda store: store.execute(schema.accounts.update(), earned))
    laptop.get_by_role("link", name="Leaderboard").click()
    expect(laptop.locator("tr[aria-current]")).to_contain_text("आशा")
    assert screen_faults(laptop) == []


def test_nothing_about_an_account_is_lost_or_changed_in_silence(server, browse_as):
    page = browse_as(server.guest(), "/me").page
    button(page, "Sign up").click()
    submit(page, name="Asha", password=PASSWORD)
    shown = page.locator("dialog[open] .recovery-code")
    code = shown.inner_text()
    for _ in range(3):
        page.keyboard.press("Escape")
    page.mouse.click(5, 5)
    expect(shown).to_have_text(code)
    page.on("dialog", lambda question: question.accept())
    with page.expect_event("dialog"):
        page.go_back()
    page.goto("/me")
    expect(shown).to_have_text(code)
    button(page, "I have saved it").click()
    expect(page.get_by_role("heading", name="Asha")).to_be_focused()
    assert page.evaluate("sessionStorage.length") == 0

    page.locator("summary").click()
    button(page, "Change name").click()
    expect(page.locator(":focus")).to_have_accessible_description(re.compile("You sign in with"))
    submit(page, name="Asha Rani")
    expect(page.get_by_role("heading", name="Asha Rani")).to_be_focused()
    another_device(server, "Asha Rani")

    with page.expect_download() as saving:
        button(page, "Download my data").click()
    assert "Asha Rani" in str(json.loads(Path(saving.value.path()).read_bytes()))
    button(page, "Download my data").click()
    expect(page.locator(".toast")).to_contain_text("Try again in a few minutes")


def test_past_games_say_who_left_and_who_gave_up(server, browse_as):
    asha, ravi = server.table(2, {"hands": 1, "tie": "share"})
    ravi.command("leave")
    places = play_until([asha])["places"]
    server.advance(1)
    asha.make_table()
    asha.command("start")
    asha.command("give-up")

    given_up, played = (
        browse_as(asha, "/me").page.locator(".past-game").first,
        browse_as(ravi, "/me").page.locator(".past-game"),
    )
    expect(given_up).to_have_text(re.compile(r"4th.*No\sscore.*Gave\sup"))
    expect(given_up).to_have_attribute("href", f"/t/{asha.table_id}")
    expect(given_up.page.locator(".past-game").last).to_contain_text("Left the game: Guest 1")
    expect(played).to_have_text(re.compile(rf"^{places[1]}.*Left\sthe\sgame"))


def test_my_puzzle_rating_shows_once_i_have_answered_one(server, browse_as):
    asha = server.guest()
    page = browse_as(asha, "/me").page
    expect(page.locator("#mine")).to_be_visible()
    expect(page.locator("#puzzle-rating")).to_be_hidden()
    puzzle = asha.ok("GET", "/api/puzzles/next?theme=pass")
    answer = {"pass": puzzle["position"]["dealt"][:3]}
    rating = asha.ok("POST", f"/api/puzzles/{puzzle['id']}/answer", answer)["rating"]
    page.reload()
    link = page.get_by_role("link", name=f"Puzzle rating: {rating}")
    expect(link).to_have_attribute("href", "/puzzles")
