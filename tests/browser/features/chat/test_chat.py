from playwright.sync_api import expect

from begum.features.moderation import queries as reports
from tests.browser.checks import DESKTOP, screen_faults


def test_each_reads_a_phrase_in_their_language_and_can_deal_with_a_rude_player(server, browse_as):
    asha, ravi, rude = server.table(3)
    address = f"/t/{asha.table_id}"
    hindi, english = browse_as(asha, address, language="hi"), browse_as(ravi, address, size=DESKTOP)
    page, log = english.page, english.page.locator("#side .chat-log")
    page.get_by_role("textbox", name="Message").fill("half a thought")
    hindi.page.get_by_role("button", name="बातचीत").click()
    hindi.page.get_by_role("dialog").get_by_role("button", name="शुभकामनाएँ!").click()
    expect(log).to_have_text("Guest 0 Good luck!")
    expect(english.log).to_contain_text("Guest 0: Good luck!")
    expect(page.get_by_role("textbox", name="Message")).to_have_value("half a thought")

    rude.command("remarks", {"text": "<img src=x> " + "boo" * 60})
    expect(log).to_contain_text("<img src=x> boo")
    hindi.page.get_by_role("button", name="बातचीत").click()
    expect(hindi.page.locator("dialog .chat-log")).to_contain_text("<img src=x> boo")
    assert screen_faults(hindi.page) == []

    page.get_by_role("button", name="Mute, block or report").click()
    row = page.get_by_role("group", name="Guest 2")
    row.get_by_role("button", name="Mute").click()
    expect(log).not_to_contain_text("boo")
    row.get_by_role("button", name="Block").click()
    expect(row.get_by_role("button", pressed=True)).to_have_count(2)
    assert screen_faults(page) == []
    row.get_by_role("button", name="Report").click()
    page.get_by_label("Rude or abusive").check()
    page.get_by_role("dialog", name="Report").get_by_role("button", name="Send").click()
    expect(page.get_by_role("alert")).to_have_text("Your report has been sent.")
    (report,) = server.database.transact(reports.read)
    assert (report.person_id, report.reason, len(report.said)) == (rude.id, "abuse", 1)
    assert ravi.ok("GET", "/api/me/blocks")["blocked"][0]["id"] == rude.id
