"""Handing a link to a friend, in browsers that have a share sheet and in those that have none."""

from playwright.sync_api import expect

from tests.browser.replays import button
from tests.browser.rooms import open_table

# Chromium on Linux has no share sheet, so this stands in for one. It is closed the first time.
SHARE_SHEET = """
    window.shared = [];
    navigator.share = async (data) => {
        if (shared.push(data) === 1) throw new DOMException("Share canceled", "AbortError");
    };
"""


def test_the_share_sheet_gets_the_link_and_may_be_closed(visit, language):
    t, page = language.t, visit("/healthz", language.code, insecure=True)
    page.add_init_script(SHARE_SHEET)
    page.goto("/")
    path = open_table(page)
    button(page, t("Share")).click()
    button(page, t("Share")).click()
    link = page.get_by_role("textbox", name=t("Link")).input_value()
    assert link.endswith(path)
    assert page.evaluate("shared") == [{"text": t("Come and play Hearts"), "url": link}] * 2


def test_with_no_share_sheet_and_no_clipboard_api_the_link_is_still_copied(visit):
    page = visit(insecure=True)
    assert page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    open_table(page)
    button(page, "Copy link").click()
    expect(page.get_by_text("Link copied")).to_be_visible()
    expect(button(page, "Share")).to_have_count(0)

    link = page.get_by_role("textbox", name="Link").input_value()
    page.goto("/records")
    page.get_by_label("Paste the record").press("ControlOrMeta+v")
    expect(page.get_by_label("Paste the record")).to_have_value(link)
