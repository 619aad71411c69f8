from playwright.sync_api import expect

from begum.features.puzzles.models import view_of
from begum.puzzles import shipped
from tests.browser.checks import DESKTOP, UNDER_BARS, resize, screen_faults, small_targets
from tests.harness.puzzles import right_cards, wrong_cards


def shown(page):
    expect(page.locator("#question")).to_be_focused()
    return page.locator("#puzzles").get_attribute("data-puzzle")


def tap(page, card):
    page.locator(f'#hand [data-card="{card}"]').tap(position={"x": 12, "y": 20})


def test_a_newcomer_is_one_tap_from_a_puzzle_that_fits_a_small_phone(visit, language):
    page = visit(language=language.code, size=UNDER_BARS[0], touch=True, reduced_motion="reduce")
    link = page.get_by_role("link", name=language.t("Puzzles"), exact=True)
    expect(link).to_be_in_viewport(ratio=1)
    link.tap()
    first = shown(page)
    expect(page.locator("#board")).to_be_in_viewport(ratio=0.99)
    for card in wrong_cards(first):
        tap(page, card)
    assert screen_faults(page) + small_targets(page) == []
    page.locator("#confirm").tap()

    expect(page.locator("#outcome")).to_contain_text(
        language.t("Not the best"), use_inner_text=True
    )
    expect(page.locator("#why .chip").first).to_be_visible()
    assert int(page.locator("#standing b").inner_text()) < 1200
    assert screen_faults(page) + small_targets(page) == []
    page.reload()
    for size in UNDER_BARS:
        resize(page, size)
        for part in ("#board", "#outcome", "#next"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    page.locator("#next").tap()
    assert shown(page) != first


def test_the_keyboard_alone_solves_a_pass_and_a_play(visit):
    page = visit("/healthz", size=DESKTOP)
    for theme in ("pass", "stop_moon"):
        page.goto(f"/puzzles?theme={theme}")
        puzzle = shown(page)
        view = view_of(shipped()[puzzle].position)
        expect(page.locator("#known tbody tr")).to_have_count(len(view.tricks))
        order = page.locator("#hand .card").evaluate_all("(all) => all.map((c) => c.dataset.card)")
        for card in right_cards(puzzle):
            for key in ("ArrowRight", "Home", *["ArrowRight"] * order.index(card), "Enter"):
                page.keyboard.press(key)
        if view.must_pass:
            page.keyboard.press("Tab")
            page.keyboard.press("Enter")
        expect(page.locator("#judgement-words")).to_be_focused()
        expect(page.locator("#outcome")).to_contain_text("Right!", use_inner_text=True)
        assert (
            page.locator("#judgement .soft")
            .inner_text()
            .startswith(page.locator("h1 > span").inner_text())
        )


def test_an_answer_that_is_lost_on_the_way_back_counts_once(visit):
    page = visit("/puzzles?theme=queen", touch=True, reduced_motion="reduce")
    (card,), (other,) = right_cards(puzzle := shown(page)), wrong_cards(puzzle)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page.route("**/answer", lose_the_reply, times=1)
    tap(page, card), tap(page, card)
    expect(page.locator(".toast")).to_contain_text("Cannot reach the server")
    page.keyboard.press("Escape")
    tap(page, other), tap(page, other)
    expect(page.locator(".toast")).to_contain_text("Your first answer is the one that counts.")
    expect(page.locator("#change")).to_contain_text("(+")
    page.locator("#open-themes").tap()
    expect(page.locator("dialog [data-count=answered]")).to_have_text("1")
    page.get_by_role("link", name="My own mistakes").tap()
    expect(page.get_by_text("No mistakes are waiting.")).to_be_visible()
