import json

from playwright.sync_api import expect

from tests.browser.replays import button, rack
from tests.harness.players import play_until


def download(page):
    with page.expect_download() as saving:
        page.get_by_role("link", name="Download").click()
    return saving.value


def test_a_download_comes_back_whole_through_the_file_picker(
    server, analyst, browse_as, visit, tmp_path
):
    analyst.allow(0)
    (asha,) = server.table()
    play_until([asha], lambda view: view["number"] == 3)
    saved = download(browse_as(asha, f"/t/{asha.table_id}/review").page)
    file = tmp_path / saved.suggested_filename
    saved.save_as(file)
    assert len(file.read_text().splitlines()) == 2

    page = visit("/records")
    with page.expect_file_chooser() as picker:
        button(page, "Choose a file").click()
    picker.value.set_files(file)
    page.wait_for_url("**/r/*")
    expect(rack(page, 0).locator("[data-card]")).to_have_count(13)
    assert download(page).path().read_bytes() == file.read_bytes()
    first = json.loads(file.read_text().splitlines()[0])
    assert (first["names"], first["seat"]) == (["Guest 0", "Birbal", "Meera", "Tansen"], 0)


def test_typed_names_are_shown_as_text_and_the_hand_can_be_copied_as_text(analyst, visit):
    analyst.allow(0)
    page = visit("/records")
    typed = page.locator("#example").text_content().replace("Ravi", '"<img src=x>"')
    page.fill("#upload textarea", typed)
    page.click("#upload [type=submit]")
    expect(page.locator("#seats")).to_contain_text("<img src=x>")
    button(page, "Copy as text").click()
    expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(typed)
