from playwright.sync_api import expect

from begum.features.puzzles.pages import LESSONS
from begum.puzzles import shipped
from tests.browser.checks import screen_faults, small_targets

THEME_OF = {"passing": "pass", "queen": "queen", "stop-the-moon": "stop_moon"}


def test_each_lesson_needs_no_server_and_leads_to_its_puzzles(visit):
    page = visit(reduced_motion="reduce")
    for lesson in LESSONS:
        page.locator(f'.door[href="/learn/{lesson}"]').click()
        page.wait_for_url(f"**/{lesson}")
        page.context.set_offline(True)
        expect(page.locator(".exercise")).to_have_count(3)
        for exercise in page.locator(".exercise").all():
            for outcome, reply in (("wrong", "Try another."), ("right", "Right!")):
                exercise.locator(f"[data-outcome={outcome}]").first.click()
                expect(exercise.get_by_role("status")).to_contain_text(reply)
        if lesson == LESSONS[-1]:
            assert screen_faults(page) + small_targets(page) == []
        page.context.set_offline(False)
        page.locator("#practise").click()
        expect(page.locator("#question")).to_be_focused()
        puzzle = page.locator("#puzzles").get_attribute("data-puzzle")
        assert shipped()[puzzle].theme == THEME_OF[lesson]
        page.locator("#open-themes").click()
