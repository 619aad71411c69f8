from playwright.sync_api import expect

from tests.browser.checks import screen_faults
from tests.browser.rooms import button, expect_cards, open_table, table_path, view_of


def test_one_tap_deals_a_game_on_plain_http_and_the_front_page_remembers_it(visit):
    page = visit(insecure=True, reduced_motion="no-preference")
    assert page.evaluate("isSecureContext") is False
    expect(button(page, "Play against bots")).to_be_in_viewport(ratio=1)
    page.get_by_role("radio", name="Easy").check()

    button(page, "Play against bots").dblclick()

    expect_cards(page)
    table, view = table_path(page), view_of(page)
    assert [seat["bot"] for seat in view["seats"][1:]] == ["easy"] * 3
    assert view["commitment"] in page.evaluate(
        "id => localStorage[`begum.deals.${id}`]", view["id"]
    )
    page.goto("/")
    expect(page.get_by_role("radio", name="Easy")).to_be_checked()
    expect(page.get_by_role("link", name="Against bots")).to_have_attribute("href", table)
    assert screen_faults(page) == []


def test_a_code_is_understood_as_people_type_it(visit):
    table = open_table(visit())
    code = table.removeprefix("/t/")
    devanagari = code.lower().translate(str.maketrans("0123456789", "०१२३४५६७८९"))
    guest = visit("/t/CUTSHORT")
    for wrong, problem in (("..", "Type the code"), ("ZZZZZ-ZZZZZ", "no table with that code")):
        guest.get_by_label("Join with a code").fill(wrong)
        guest.keyboard.press("Enter")
        expect(guest.get_by_role("alert")).to_contain_text(problem)
    assert screen_faults(guest) == []

    for typed in (f" {devanagari[:5]} – {devanagari[5:]}.", f"Come! http://example.org{table}"):
        guest.goto("/")
        guest.get_by_label("Join with a code").fill(typed)
        button(guest, "Join").click()
        assert table_path(guest) == table


def test_language_and_theme_follow_the_browser_until_they_are_chosen(visit):
    page = visit(language="hi", theme="dark")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    button(page, "रंग-रूप").click()
    page.get_by_role("radio", name="हल्की").check()
    assert screen_faults(page) == []
    page.keyboard.press("Escape")

    button(page, "English").click()
    page.get_by_role("link", name="The whole game in pictures").click()

    expect(page.get_by_role("heading", level=1)).to_have_text("How to play Hearts")
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_the_maker_starts_from_a_preset_takes_single_rules_and_remembers_them(visit):
    page = visit("/new")
    page.get_by_role("radio", name="Partners").check()
    page.get_by_text("House rules").click()
    expect(page.get_by_role("checkbox", name="Partners")).to_be_checked()
    page.get_by_role("radio", name="3", exact=True).check()
    expect(page.get_by_role("checkbox", name="Partners")).to_be_disabled()
    page.get_by_role("checkbox", name="Jack of diamonds").check()
    page.get_by_role("heading", name="Bots").click()
    page.get_by_role("group", name="Meera").get_by_role("radio", name="Easy").check()

    page.get_by_label("Play to").fill("7")
    button(page, "Play against bots").click()
    expect(page.get_by_text("Type a whole number from 25 to 1000.")).to_be_visible()
    expect(page.get_by_label("Play to")).to_be_focused()
    assert screen_faults(page) == []
    page.get_by_label("Play to").fill("७५")

    page.goto("/")
    expect(page.get_by_role("link", name="Change rules")).to_contain_text("House rules")
    button(page, "Play against bots").click()
    expect_cards(page, 17)
    view = view_of(page)
    assert view["rules"] == {"players": 3, "jack_of_diamonds": True, "target": 75}
    assert [seat["bot"] for seat in view["seats"][1:]] == ["medium", "easy"]


def test_the_rules_page_names_its_cards_and_leads_to_a_table_with_those_rules(visit):
    page = visit("/rules?preset=black_maria", language="hi")
    expect(page.get_by_role("img", name="हुकुम की बेगम").first).to_be_visible()
    assert screen_faults(page) == []
    page.get_by_role("link", name="इन नियमों से खेलें").click()
    expect(page.locator(".preset", has_text="ब्लैक मारिया").get_by_role("radio")).to_be_checked()


def test_with_no_connection_a_clear_page_stands_in_until_it_is_back(visit):
    page = visit(language="hi", service_workers="allow")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    devtools = page.context.new_cdp_session(page)
    assert devtools.send("Page.getAppManifest")["errors"] == []
    devtools.send("Network.clearBrowserCache")

    page.context.set_offline(True)
    page.goto("/rules")
    expect(page.get_by_role("heading", level=1)).to_have_text("कनेक्शन नहीं है")
    assert screen_faults(page) == []

    page.context.set_offline(False)
    expect(page.get_by_role("heading", level=1)).to_have_text("हार्ट्स कैसे खेलें")
