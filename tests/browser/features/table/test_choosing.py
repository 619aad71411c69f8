"""Choosing a card: no slips, no waiting, and a reason for every refusal."""

import pytest
from playwright.sync_api import expect

from tests.browser.deals import SCRIPT, hand_after
from tests.browser.network import Network
from tests.browser.player import CORNER


def test_on_touch_one_tap_raises_a_card_and_a_second_plays_it(sit):
    me = sit(touch=True).start_practice(*hand_after(11))
    me.press("JH")
    me.press("QS")
    assert me.cards("#hand .raised") == ["QS"]
    assert len(me.view["plays"]) == 11

    me.press("QS")
    expect(me.log).to_contain_text("Meera takes the trick and 13 points.")


def test_a_card_dragged_to_the_table_is_played_and_one_let_go_early_is_not(sit):
    me = sit().start_practice(*hand_after(11))

    def drag(card, rise):
        box = me.card(card).bounding_box()
        me.card(card).hover(position=CORNER)
        me.page.mouse.down()
        me.page.mouse.move(box["x"] + CORNER["x"], box["y"] + CORNER["y"] - rise, steps=3)
        me.page.mouse.up()

    drag("JH", 25)
    drag("QS", 200)
    expect(me.card("QS")).to_have_count(0)
    me.wait_for_turn()
    assert me.view["plays"][11] == "QS"


def test_a_double_click_plays_one_card(sit):
    me = sit().start_practice(*hand_after(11))
    me.card("4C").dblclick(position=CORNER, delay=80)
    expect(me.card("4C")).to_have_count(0)
    me.wait_for_turn()
    assert len(me.view["hand"]) == 10
    assert me.cards("#hand .premove") == []


def test_my_card_moves_at_once_and_comes_back_with_the_reason_if_refused(sit):
    me = sit()
    network = Network(me.page)
    me.start_practice(*hand_after(14))
    held = []
    network.up = lambda message: held.append(message)
    me.play("4C")
    expect(me.played("4C")).to_be_visible()
    assert "4C" in me.view["hand"]

    network.tell_page({"type": "refused", "id": held[0]["id"], "error": "must_follow_suit"})
    expect(me.card("4C")).to_contain_class("playable")
    expect(me.played("4C")).to_have_count(0)
    expect(me.prompt).to_have_text("You must follow suit: play clubs.")


@pytest.mark.parametrize(
    ("language", "rules", "reason"),
    [
        ("en", {}, "The first trick must be led with the two of clubs."),
        ("hi", {}, "पहली चाल चिड़ी की दुक्की से ही शुरू होती है।"),
        ("en", {"opening": "any_club"}, "The first trick must be led with a club."),
    ],
    ids=["english", "hindi", "house-rule"],
)
def test_a_card_that_will_not_play_names_its_rule(sit, language, rules, reason):
    me = sit(language=language).start_practice(*hand_after(0, rules))
    me.press("QS", force=True)
    expect(me.prompt).to_have_text(reason)
    expect(me.card("QS")).to_have_accessible_description(reason)
    assert me.view["plays"] == []


def test_a_heart_cannot_be_led_before_hearts_are_broken_and_the_table_says_so(sit):
    me = sit().start_practice(*hand_after(8, script="2C 7C QC AC 3C KC TC 5C"))
    expect(me.page.get_by_text("Hearts not broken")).to_be_visible()
    me.press("2H", force=True)
    expect(me.prompt).to_have_text("You cannot lead a heart until hearts are broken.")


def test_a_card_chosen_ahead_is_played_on_my_turn_unless_it_may_not_be(sit):
    me = sit()
    network = Network(me.page)
    me.start_practice(*hand_after(5, script=SCRIPT.replace("5D", "4S 2S 5S")))

    def play_and_choose_ahead(card, next_card):
        network.go_silent()
        me.play(card)
        me.press(next_card)
        assert me.cards("#hand .premove") == [next_card]
        network.mend()
        network.sockets[-1].close()

    play_and_choose_ahead("4D", "QS")
    expect(me.log).to_contain_text("You: queen of spades.")
    me.wait_for_turn()

    # Birbal takes this trick and leads a spade.
    play_and_choose_ahead("4C", "2H")
    expect(me.prompt).to_have_text("You must follow suit: play spades.")
    assert me.cards("#hand .premove") == []
    assert "2H" in me.view["hand"]


def test_an_only_card_is_played_for_me_if_i_ask(sit):
    me = sit().start_practice(*hand_after(0))
    me.choose_from_menu("Settings").get_by_label("Play an only card for me").check()
    me.page.reload()
    expect(me.prompt).to_contain_text("You have no diamonds.")
    assert " ".join(me.view["plays"][:6]) == "2C 7C QC AC 9D 4D"


def test_a_friends_move_leaves_my_choice_and_focus_alone(friends):
    asha, ravi = friends()
    chosen = asha.cards()[:2]
    for card in chosen:
        asha.press(card)
    ravi.pass_cards()
    expect(asha.page.get_by_text("Has passed.")).to_be_attached()
    assert asha.cards("#hand .raised") == chosen
    expect(asha.card(chosen[-1])).to_be_focused()


def test_exactly_three_cards_are_passed_and_those_received_are_marked_until_i_play(sit):
    me = sit().start_game()
    cards = me.cards()
    me.page.locator("#pass").click(force=True)
    expect(me.prompt).to_have_text("Choose three cards first.")
    me.pass_cards(cards[:4])
    me.wait_for_turn()
    view = me.view
    assert set(view["passed"]) == set(cards[:3])
    assert set(me.cards("#hand .received")) == set(view["received"])
    expect(me.choose_from_menu("My pass").get_by_role("img")).to_have_count(6)

    me.page.keyboard.press("Escape")
    me.move()
    assert me.cards("#hand .received") == []


def test_my_cards_are_sorted_and_coloured_as_i_choose_and_that_is_remembered(sit):
    me = sit().start_practice(*hand_after(5))
    assert " ".join(me.cards()) == "4C 9C KC 4D 3S 6S 8S QS 2H 5H 7H JH"
    inks = """() => {
        const style = getComputedStyle(document.querySelector("#hand .face"));
        const suits = ["--clubs", "--diamonds", "--hearts", "--spades"];
        return new Set(suits.map((suit) => style.getPropertyValue(suit))).size;
    }"""
    assert me.page.evaluate(inks) == 2

    settings = me.choose_from_menu("Settings")
    settings.get_by_label("Four-colour deck").check()
    settings.get_by_label("By rank").check()
    assert " ".join(me.cards()[:4]) == "2H 3S 4C 4D"
    settings.get_by_label("Suit, A to 2").check()
    me.page.reload()
    me.wait_for_turn()
    assert " ".join(me.cards()) == "KC 9C 4C 4D QS 8S 6S 3S JH 7H 5H 2H"
    assert me.page.evaluate(inks) == 4
