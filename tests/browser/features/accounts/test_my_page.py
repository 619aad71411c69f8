from pathlib import Path

from playwright.sync_api import expect

from tests.browser.checks import screen_faults
from tests.harness import schema
from tests.harness.members import PASSWORD, play_short_game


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
