"""No move that I did not mean, nothing lost by a reload, and the focus never on nothing."""

from playwright.sync_api import expect

from tests.browser.deals import hand_after
from tests.browser.network import Network
from tests.browser.player import Player

CHOSEN = "#hand :is(.raised, .premove)"
# Seat 0 chooses a club, and then has to play its only diamond.
CHOICE_THEN_FORCED = "2C 7C QC AC  3C 4C TC 5C  5D 6D 9D 4D  QD"
# Any hint will do, and the coach is slow to start.
HINT = {
    "kind": "play",
    "cards": ["QS"],
    "choices": [{"cards": ["QS"], "loss": 0}, {"cards": ["JH"], "loss": 2}],
    "measure": "points",
    "reason": None,
    "searched": True,
}


def test_take_back_goes_to_my_last_choice_with_nothing_chosen_in_any_tab(sit):
    me = sit(settings={"onlyCard": True})
    network = Network(me.page)
    me.start_practice(*hand_after(5, script=CHOICE_THEN_FORCED))
    start, back = me.view["plays"], me.page.get_by_role("button", name="Take back")
    expect(back).to_be_disabled()

    def expect_the_start(player):
        expect(player.card("4C")).to_contain_class("playable")
        expect(player.page.locator(CHOSEN)).to_have_count(0)
        assert me.view["plays"] == start

    # The card is still on its way, and the next is chosen ahead.
    network.up = lambda message: None
    me.play("4C")
    me.press("9C")
    me.page.keyboard.press("u")
    network.mend()
    network.sockets[-1].close()
    expect(me.log).to_contain_text("Your move is taken back.")
    expect_the_start(me)

    me.play("4C")
    expect(me.card("4D")).to_have_count(0)
    me.wait_for_turn()
    other = Player(me.page.context.new_page(), touch=False)
    other_network = Network(other.page)
    other.page.goto(me.page.url)
    other.wait_for_turn()
    other_network.up = lambda message: None
    other.play("QS")
    other.press("9C")
    assert other.cards(CHOSEN) == ["9C"]

    back.click()
    for player in (me, other):
        expect_the_start(player)
    expect(back).to_be_disabled()
    assert {move["play"] for move in network.moves + other_network.moves} == {"4C", "4D", "QS"}


def test_a_reload_keeps_my_choice_for_its_own_decision_and_the_score_until_i_leave_it(sit):
    me = sit().start_game()
    chosen = me.cards()[:3]

    def reload():
        me.page.reload()
        me.wait_for_turn()

    for card in chosen:
        me.press(card)
    reload()
    assert me.cards(CHOSEN) == chosen

    # The same cards are held again, but it is another decision.
    me.page.goto("/healthz")
    move = {"id": "elsewhere", "decision": me.view["decision"], "pass": chosen}
    me.call("POST", f"{me.table}/moves", move)
    me.call("POST", f"{me.table}/take-back")
    me.open(me.view["id"]).wait_for_turn()
    assert me.cards(CHOSEN) == []

    me.play_until("next")
    totals = me.totals()
    reload()
    expect(me.result.get_by_role("button", name="Next hand")).to_be_focused()
    assert me.totals() == totals
    me.move()
    expect(me.hand).to_have_count(13)
    reload()
    assert me.due() == "pass"


def test_the_focus_is_never_on_nothing(sit):
    me = sit()
    page, keys = me.page, me.page.keyboard
    for path in ("/", "/rules", "/lobby", "/me"):
        page.goto(path)
        expect(page.locator("h1")).to_be_focused()

    # The button that opened a dialog is gone by the time that it closes.
    page.get_by_role("button", name="Appearance").click()
    page.locator(".appearance").evaluate("(button) => button.remove()")
    keys.press("Escape")
    expect(page.locator(".site-tools")).to_be_focused()

    me.start_practice(*hand_after(11))
    expect(page.locator("#hand")).to_be_focused()
    keys.press("m")
    page.get_by_role("dialog").wait_for()
    keys.press("Escape")
    expect(page.locator("#hand")).to_be_focused()
    keys.press("ArrowRight")
    expect(me.card("4C")).to_be_focused()

    page.route("**/hint", lambda route: route.fulfill(json=HINT))
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Compare").focus()
    keys.press("i")
    expect(page.locator("#hand .card:focus")).to_have_count(1)
