from playwright.sync_api import expect

from tests.browser.checks import UNDER_BARS, axe_violations, small_targets
from tests.browser.replays import button
from tests.harness.coaching import poll, record, upload, worst_choice
from tests.harness.players import play_until


def faults_in(review):
    return [each for each in review["decisions"] if each["grade"] in ("mistake", "blunder")]


def test_every_mistake_is_on_one_screen_with_the_board_and_on_my_page(
    server, analyst, browse_as, language
):
    t, (asha,) = language.t, server.table()
    play_until([asha], lambda view: view["number"] == 2, worst_choice(asha))
    faults = faults_in(poll(asha, asha.at())["review"])
    assert len(faults) > 1
    path = f"/t/{asha.table_id}/review#card=52"
    page = browse_as(asha, path, language=language.code, size=UNDER_BARS[0]).page
    next_mistake = button(page, t("Next mistake"))
    for fault in faults:
        next_mistake.click()
        title = t("Trick {n}", n=fault["trick"]) if fault["trick"] else t("The pass")
        expect(page.locator("#caption strong")).to_have_text(title)
        expect(page.locator("#trick .played")).to_have_count((fault["at"] or 0) % 4)
        for part in ("#board", "#next-mistake", "#verdict .grade-line", "#verdict .versus"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert small_targets(page) == []

    page.goto("/me")
    expect(page.locator("[data-figure=games]")).to_have_text("0")
    expect(page.locator("[data-figure=hands]")).to_have_text("1")
    commonest = asha.ok("GET", "/api/me/mistakes")["kinds"][0]
    row = page.locator("#mistakes li").first
    expect(row).to_contain_text(language.tn("{n} time", "{n} times", commonest["count"]))
    assert commonest["kind"] != row.locator("b").inner_text(), "it is named in words"
    practise = row.get_by_role("link", name=t("Practise"))
    expect(practise).to_have_attribute("href", f"/puzzles?theme={commonest['kind']}")
    assert axe_violations(page) == []
    row.get_by_role("link", name=t("See the latest")).click()
    expect(page.locator("#verdict .worse")).to_be_in_viewport()


def test_a_shared_lead_opens_with_its_grade_and_the_trick_before_is_a_step_back(
    server, analyst, visit
):
    asha = server.guest()
    path = upload(asha, record(1, plays=24))
    seat, lead = next(
        (seat, fault)
        for seat in range(4)
        for fault in faults_in(poll(asha, path, seat=seat)["review"])
        if fault["trick"] > 1 and fault["at"] % 4 == 0
    )
    link = f"{path.replace('/api/replays', '/r')}#hand=1&card={lead['at']}&seat={seat}"
    page = visit(link, size=UNDER_BARS[0])
    title, trick = page.locator("#caption strong"), page.locator("#trick .played")
    expect(page.locator("#verdict .grade")).to_contain_text(lead["grade"].title())
    expect(page.locator("#verdict .versus")).to_be_in_viewport(ratio=0.99)
    expect(title).to_have_text(f"Trick {lead['trick']}")
    expect(trick).to_have_count(0)

    button(page, "Previous card").click()
    page.wait_for_url("**trick=full")
    page.reload()
    expect(button(page, "Next mistake")).to_be_visible()
    expect(title).to_have_text(f"Trick {lead['trick'] - 1}")
    expect(trick).to_have_count(4)
    expect(page.locator("#verdict .versus")).to_have_count(0)
    button(page, "Next card").click()
    expect(page.locator("#verdict .versus")).to_be_visible()
    button(page, "Next card").click()
    expect(trick).to_have_attribute("data-card", lead["chosen"][0])
