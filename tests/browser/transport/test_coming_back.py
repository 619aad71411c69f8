"""Reloads, dead lines and restarts: nothing is lost and nothing is doubled."""

import re

from playwright.sync_api import expect

from tests.browser.deals import hand_after
from tests.browser.network import Network
from tests.browser.player import Player


def reconnecting(player):
    return player.page.get_by_text("Reconnecting…")


def test_a_reload_after_passing_does_not_ask_for_the_pass_again(friends):
    asha, ravi = friends()
    asha.pass_cards()
    expect(ravi.page.get_by_text("Has passed.")).to_be_attached()
    asha.page.reload()
    expect(asha.prompt).to_have_text("Waiting for Ravi to pass.")
    expect(asha.hand).to_have_count(10)
    ravi.pass_cards()
    expect(asha.hand).to_have_count(13)


def test_the_language_changes_in_mid_trick(sit):
    me = sit().start_practice(*hand_after(11))
    me.page.get_by_role("button", name="Menu").click()
    me.page.get_by_label("हिन्दी").click()
    expect(me.prompt).to_contain_text("आपकी बारी")
    assert " ".join(me.cards("#trick .played")) == "TD JD 3D"


def test_a_silent_line_is_noticed_shown_and_replaced(sit):
    me = sit()
    me.page.clock.install()
    network = Network(me.page)
    me.start_practice(*hand_after(11)).stop_clock()
    network.go_silent()
    me.page.clock.run_for(13_000)
    expect(reconnecting(me)).to_be_visible()

    network.mend()
    me.page.evaluate("dispatchEvent(new Event('online'))")
    expect(reconnecting(me)).to_be_hidden()


def test_a_phone_that_wakes_on_a_dead_line_is_current_within_two_seconds(sit):
    me = sit()
    me.page.clock.install()
    network = Network(me.page)
    view = me.start_practice(*hand_after(11)).view
    me.stop_clock()
    network.kill_socket()
    me.call("POST", f"{me.table}/moves", {"id": "m", "decision": view["decision"], "play": "QS"})

    me.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    me.page.clock.run_for(1500)
    expect(me.card("QS")).to_have_count(0)
    expect(reconnecting(me)).to_be_hidden()


def test_a_move_made_while_the_server_is_down_is_played_once_it_is_back(sit, server):
    me = sit().start_practice(*hand_after(11))
    server.stop()
    expect(reconnecting(me)).to_be_visible()
    me.play("QS")
    server.start()
    expect(me.log).to_contain_text("Meera takes the trick and 13 points.")
    expect(reconnecting(me)).to_be_hidden()
    assert len(me.view["hand"]) == 10


def test_a_move_that_could_not_be_stored_is_sent_again_under_the_same_id(sit):
    me = sit()
    me.page.clock.install()
    network = Network(me.page)
    me.start_practice(*hand_after(11)).stop_clock()
    network.go_silent()
    me.play("QS")
    expect(me.played("QS")).to_be_visible()
    network.tell_page({"type": "refused", "id": network.moves[0]["id"], "error": "cannot_store"})
    expect(me.prompt).to_contain_text("could not save")

    network.mend()
    me.page.clock.run_for(1000)
    expect(me.log).to_contain_text("Meera takes the trick and 13 points.")
    assert network.moves[1] == network.moves[0]


def test_two_tabs_both_work(sit):
    first = sit().start_practice(*hand_after(5))
    second = Player(first.page.context.new_page()).open(first.view["id"])
    second.play("4D")
    expect(first.card("4D")).to_have_count(0)
    second.page.close()
    first.play("QS")
    expect(first.log).to_contain_text("Meera takes the trick and 13 points.")


def test_a_private_link_moves_my_seat_to_another_device(sit, visit):
    old = sit().start_game()
    cards = old.cards()
    dialog = old.choose_from_menu("Move to another device")
    link = dialog.get_by_role("textbox").input_value()
    new = Player(visit(link[link.index("/t/") :]))
    expect(new.hand).to_have_count(13)
    assert new.cards() == cards


def test_a_bot_plays_for_someone_who_leaves_until_they_take_the_seat_back(friends):
    asha, ravi = friends()
    table_id = ravi.view["id"]
    ravi.choose_from_menu("Leave the game").get_by_role("button", name="Leave", exact=True).click()
    ravi.page.wait_for_url(re.compile(r"\d/$"))
    expect(asha.page.get_by_text("Gone", exact=True)).to_be_visible()
    asha.pass_cards()
    expect(asha.page.locator("#hand .received")).to_have_count(3)

    ravi.open(table_id).page.get_by_role("button", name="Take my seat back").click()
    expect(asha.page.get_by_text("Gone", exact=True)).to_be_hidden()
    expect(ravi.page.get_by_text("A bot is playing for you.")).to_be_hidden()


def test_a_latecomer_whom_the_host_admits_plays_from_the_next_deal(sit):
    host = sit("Asha").start_game()
    late = sit("Ravi").open(host.view["id"])
    late.page.get_by_role("button", name="Ask for a seat").click()
    host.page.get_by_role("button", name="In place of Meera").click()
    host.play_until("next")
    expect(late.hand).to_have_count(13)
    expect(late.page.get_by_role("heading", level=1)).to_contain_text("Hand 2")


def test_a_new_build_is_loaded_once_i_am_not_choosing(sit):
    me = sit(touch=True)
    network = Network(me.page)
    seq = me.start_practice(*hand_after(11)).view["seq"]
    me.press("QS")
    network.tell_page({"type": "ping", "seq": seq, "build": "newer"})
    me.page.keyboard.press("Escape")
    assert len(network.sockets) == 1

    with me.page.expect_navigation():
        network.tell_page({"type": "ping", "seq": seq, "build": "newer"})
    me.wait_for_turn()
    assert len(network.sockets) == 2


def test_a_part_of_the_page_that_failed_to_arrive_is_fetched_once_the_server_answers(sit):
    me = sit()
    network = Network(me.page)
    me.page.route("**/panels-*.js", lambda route: route.abort(), times=1)
    with me.page.expect_event("requestfailed"):
        view = me.start_practice(*hand_after(11)).view
    with me.page.expect_navigation():
        network.tell_page({"type": "ping", "seq": view["seq"]})
    me.wait_for_turn()
    expect(me.choose_from_menu("Last trick")).to_contain_text("Birbal takes the trick.")
