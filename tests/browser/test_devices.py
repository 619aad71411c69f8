"""What differs from one browser or device to the next."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("touch", [True, False])
def test_vibration_is_offered_on_a_phone_and_not_on_a_desktop(sit, touch):
    dialog = sit(touch=touch).start_game().choose_from_menu("Settings")
    expect(dialog.get_by_text("Sounds")).to_be_visible()
    expect(dialog.get_by_text("Vibrate on my turn")).to_have_count(int(touch))


def test_the_server_sets_the_language_cookie_and_the_address_stays_clean(visit, server):
    page = visit("/rules?lang=en")
    with page.expect_response("**/rules?lang=hi") as answer, page.expect_navigation():
        page.get_by_role("button", name="हिन्दी").click()
    expect(page.locator("html")).to_have_attribute("lang", "hi")
    assert answer.value.header_value("set-cookie").startswith("language=hi;")
    assert page.url == f"{server.url}/rules"
