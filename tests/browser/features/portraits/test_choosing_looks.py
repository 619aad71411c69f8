"""Portraits, cloths and card backs."""

from playwright.sync_api import expect

from tests.browser.checks import axe_violations
from tests.browser.rooms import button
from tests.harness.players import attempts

COLOURS = """([theme, names]) => {
    document.documentElement.dataset.theme = theme;
    const style = getComputedStyle(document.querySelector(".cloth"));
    return names.map((name) => style.getPropertyValue(name).trim());
}"""


def luminance(colour):
    levels = [level / 255 for level in bytes.fromhex(colour[1:])]
    red, green, blue = (c / 12.92 if c < 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in levels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def portraits_fetched_on_reload(page):
    """By the requests themselves, since Resource Timing at times leaves out a style's images."""
    fetched = set()

    def note(route):
        fetched.add(route.request.url.rpartition("/")[2])
        route.continue_()

    page.route("**/portraits/*.svg", note)
    with page.expect_response("**/meera.svg"), page.expect_response("**/tansen.svg"):
        page.reload()
    # Those answers may have been to the page before, which asked ahead of the route.
    for _ in attempts():
        page.evaluate("0")  # Playwright calls `note` only during a call
        if len(fetched) >= 2:
            break
    return fetched


def test_a_portrait_is_for_all_to_see_and_a_cloth_is_mine_alone(friends):
    asha, ravi = friends()
    page, her_seat = asha.page, ravi.page.locator('.seat[data-seat="0"] .avatar')
    expect(ravi.page.locator(".seat:has([data-portrait]) .badge")).to_have_count(2)
    assert portraits_fetched_on_reload(ravi.page) == {"meera.svg", "tansen.svg"}
    box = her_seat.bounding_box()

    asha.choose_from_menu("Settings")
    button(page, "Choose a portrait").press("Enter")
    expect(page.get_by_role("radio", name="My initial")).to_be_focused()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("radio", name="Peacock")).to_be_checked()
    expect(her_seat).to_have_attribute("data-portrait", "peacock")
    assert her_seat.bounding_box() == box
    assert axe_violations(page) == []
    page.keyboard.press("Escape")
    expect(button(page, "Choose a portrait")).to_be_focused()

    cloths = set()
    for cloth in ("Indigo", "Plum", "Slate", "Emerald"):
        page.get_by_role("radio", name=cloth).check()
        for theme in ("dark", "light"):
            names = ["--cloth", "--on-cloth", "--on-cloth-soft", "--gold"]
            ground, *inks = map(luminance, page.evaluate(COLOURS, [theme, names]))
            assert (min(inks) + 0.05) / (ground + 0.05) >= 4.5, (cloth, theme)
            cloths.add(ground)
    assert len(cloths) == 8
    page.get_by_role("radio", name="Saffron").check()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-cloth", "emerald")
    expect(page.locator(".backs i").first).to_have_css("background-color", "rgb(194, 87, 12)")
    expect(ravi.page.locator(".backs i").first).to_have_css("background-color", "rgb(165, 36, 46)")

    page.goto("/me")
    expect(page.locator("#initial")).to_have_attribute("data-portrait", "peacock")
    button(page, "Choose a portrait").click()
    page.get_by_role("radio", name="My initial").check()
    for roundel in (page.locator("#initial"), her_seat):
        expect(roundel).not_to_have_attribute("data-portrait", "peacock")
        expect(roundel).to_have_text("A")
