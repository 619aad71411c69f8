from playwright.sync_api import expect

from begum.features.moderation import actions
from tests.browser.checks import screen_faults
from tests.harness.members import appoint, as_host, member
from tests.harness.moderation import impose


def test_a_moderator_on_a_phone_deals_with_a_rude_player_and_tells_everyone(server, browse_as):
    meera, kabir = (appoint(server, member(server, name)) for name in ("Meera", "Kabir"))
    rude, asha = server.guest("Moderator"), server.guest("Asha")
    for player in (meera, asha):
        player.join(rude.table_id or rude.make_table())
    rude.command("start")
    rude.command("remarks", {"text": "<b>Obey</b> me"})
    meera.command("remarks", {"text": "Play on"})
    meera.command("report", {"person": rude.id, "reason": "abuse"})
    meera.command("report", {"person": asha.id, "reason": "stalling"})
    player = browse_as(rude, f"/t/{rude.table_id}", language="hi", timezone_id="Asia/Kolkata")
    table, page = player.page, browse_as(meera, "/moderation").page
    dialog = page.get_by_role("dialog")

    page.get_by_role("button", name="Write an announcement").click()
    dialog.get_by_label("English").fill("Back soon")
    dialog.get_by_label("हिन्दी").fill("सर्वर दस मिनट में दोबारा चालू होगा। " * 5)
    dialog.get_by_role("button", name="Announce", exact=True).click()
    expect(page.locator("#announcement")).to_contain_text("Back soon")
    strip = table.locator("#announcement[aria-live]")
    expect(strip).to_contain_text("दस मिनट")
    box = strip.bounding_box()
    assert box["y"] + box["height"] <= table.locator("#game").bounding_box()["y"] + 1
    expect(player.hand.last).to_be_in_viewport()
    strip.get_by_role("button").click()
    expect(strip).to_be_empty()

    card = page.locator("#reported").get_by_role("group", name="Moderator")
    expect(card).to_contain_text("<b>Obey</b> me")
    assert screen_faults(page) == []
    card.get_by_role("button", name="Mute").click()
    dialog.get_by_label("For how long").select_option("1 hour")
    dialog.get_by_role("button", name="Mute").click()
    expect(page.locator("#log li").first).to_contain_text("By the moderator Meera")
    table.get_by_role("button", name="बातचीत").click()
    lines = table.locator("dialog .chat-log li")
    expect(lines).to_have_text(["खिलाड़ी आप <b>Obey</b> me", "मॉडरेटर Meera Play on"])
    expect(lines.filter(has=table.locator(".moderator-badge"))).to_have_count(1)
    table.get_by_role("dialog").get_by_role("button", name="शुभकामनाएँ!").click()
    expect(table.get_by_role("alert")).to_contain_text("2:30")

    page.get_by_role("group", name="Asha").get_by_role("button", name="Ban").click()
    impose(kabir, "mute", asha, minutes=5)
    dialog.get_by_role("button", name="Ban").click()
    expect(page.locator(".toast")).to_contain_text("Nothing was done")
    expect(page.locator("#reports-title")).to_have_text("0 open reports")

    impose(kabir, "ban", rude, minutes=120)
    expect(table.locator("#room")).to_contain_text("3:30")
    expect(table.get_by_role("dialog")).to_have_count(0)
    table.reload()
    expect(table.locator("#room")).to_contain_text("3:30")

    as_host(server, actions.remove_moderator, meera.id)
    page.get_by_role("group", name="Asha").get_by_role("button", name="Lift the mute").click()
    expect(page.locator("#outsider")).to_be_visible()
    expect(page.locator("main")).not_to_contain_text("Asha")
