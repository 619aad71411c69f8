"""The two lessons, followed as a beginner would."""

from playwright.sync_api import expect

from tests.browser.checks import UNDER_BARS, axe_violations
from tests.browser.layout import layout_faults
from tests.browser.network import Network

GLOWING = "#hand .highlighted"


def follow(learner, steps):
    """Plays the glowing card at each step, once its advice is on show."""
    for words, card in steps:
        expect(learner.page.locator("#advice")).to_contain_text(words)
        assert learner.cards(GLOWING) == [card]
        learner.play(card)


def test_the_first_lesson_teaches_the_pass_following_suit_the_queen_and_breaking_hearts(sit):
    me = sit(touch=True)
    me.page.goto("/learn")
    expect(me.page.locator(GLOWING)).to_have_count(3)
    assert axe_violations(me.page) == []
    assert layout_faults(me.page) == []
    me.press("9C")
    expect(me.prompt).to_have_text("For now, choose a glowing card.")
    assert layout_faults(me.page, UNDER_BARS) == []
    me.pass_cards(me.cards(GLOWING))
    follow(me, [("two of clubs", "2C"), ("follow the suit", "4D")])

    me.page.get_by_text("the Begum, and her 13 points").first.wait_for()
    me.page.reload()
    follow(me, [("queen of spades", "QS"), ("play under", "4C"), ("break hearts", "JH")])
    expect(me.page.locator("#advice")).to_contain_text("Finish the hand yourself")
    me.play_until("over")
    expect(me.page.get_by_role("link", name="shoot the moon")).to_have_attribute(
        "href", "/learn/moon"
    )


def test_the_second_lesson_lets_the_learner_shoot_the_moon(sit):
    me = sit(language="hi")
    me.page.goto("/learn/moon")
    expect(me.page.locator(GLOWING)).to_have_count(3)
    assert layout_faults(me.page, UNDER_BARS) == []
    me.pass_cards(me.cards(GLOWING))
    follow(me, [("पंजी", "5C"), ("इक्का", "AD"), ("हुकुम", "AS"), ("बादशाह", "KS"), ("बेगम", "QS")])
    me.play_until("over")
    expect(me.result.get_by_role("heading")).to_have_text("आपने शूट द मून किया!")
    assert me.totals() == [0, 26, 26, 26]


def test_a_beginner_sees_what_each_tap_did_and_the_advice_ends_with_the_move(sit, language):
    me = sit(language=language.code, touch=True, reduced_motion="reduce")
    network = Network(me.page)
    me.page.goto("/learn")
    expect(me.page.locator(GLOWING)).to_have_count(3)
    me.press("AS")
    look = """(card) => [null, "::before", "::after"].map((part) => {
        const { boxShadow, content } = getComputedStyle(card, part);
        return boxShadow + content;
    })"""
    chosen, glowing = (me.card(card).evaluate(look) for card in ("AS", "KS"))
    assert all(one != other for one, other in zip(chosen, glowing, strict=True))
    assert layout_faults(me.page, UNDER_BARS) == []
    me.pass_cards(["KS", "AH"])
    me.play("2C")

    expect(me.card("4D")).to_contain_class("highlighted")
    me.press("4D")
    expect(me.page.get_by_text(language.t("Tap it again to play it."))).to_be_visible()
    assert layout_faults(me.page, UNDER_BARS) == []
    network.go_silent()
    me.press("4D")
    expect(me.page.locator("#advice")).to_be_hidden(timeout=1000)
    expect(me.prompt).to_be_visible()
