"""Leaving a game, looking away from it, and how its end is shown."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import axe_violations
from tests.browser.rooms import button
from tests.harness.members import member, start_match
from tests.harness.players import play_until

SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# A headless Chromium shows no notifications, and always says that they are denied.
NOTIFICATIONS = """
    window.shown = new Set();
    Object.defineProperty(Notification, "permission", { value: "granted" });
    Notification.requestPermission = async () => "granted";
    Object.assign(ServiceWorkerRegistration.prototype, {
        getNotifications: async () => [...shown],
        async showNotification(title) {
            const notification = { title, close: () => shown.delete(notification) };
            shown.add(notification);
        },
    });
"""


def test_a_game_against_bots_waits_for_me_or_is_given_up(start_game):
    me = start_game()
    before = me.view
    expect(me.choose_from_menu("Settings").get_by_label("Notify me")).to_have_count(0)  # plain HTTP
    me.page.keyboard.press("Escape")
    me.choose_from_menu("Leave the game").get_by_role("button", name="Wait for me").click()
    me.page.wait_for_url("/")
    assert not me.view["seats"][0]["away"]
    me.open(before["id"]).wait_for_turn()
    assert me.view["decision"] == before["decision"]

    me.choose_from_menu("Leave the game").get_by_role("button", name="Give up").click()
    for _ in ("as it happens", "after a reload"):
        expect(me.result.get_by_role("heading")).to_have_text("You gave up this game.")
        expect(me.result.get_by_role("rowheader").last).to_have_text(re.compile("4th.*You"))
        expect(me.result.get_by_role("img", name="Winner")).to_have_count(0)
        me.page.reload()
    button(me.page, "Play again").wait_for()
    assert axe_violations(me.page) == []
    button(me.page, "Play again").click()
    expect(me.hand).to_have_count(13)


@pytest.mark.usefixtures("one_hand_matches")
def test_a_rated_game_puts_its_quitter_last_for_players_and_watchers(server, browse_as):
    *stayers, quitter = people = [member(server, name) for name in ("A", "B", "C", "Quitter")]
    start_match(server, people)
    quitter.command("leave")
    view = play_until(stayers)
    first = next(person for person in stayers if view["places"][person.view()["seat"]] == 1)
    winner = browse_as(first, f"/t/{view['id']}")
    watcher = browse_as(server.guest(), f"/t/{view['id']}")
    for screen in (winner, watcher):
        expect(screen.result).to_contain_text("Last for leaving the game: Quitter.")
        rows = screen.result.get_by_role("rowheader")
        expect(rows.last).to_have_text(re.compile("4th.*Quitter.*Left the game"))
        expect(screen.result.get_by_role("img", name="Winner")).to_have_count(
            view["places"].count(1)
        )
    expect(winner.result).to_contain_text(re.compile("Your place: 1st.*goes by totals"))


def test_a_hidden_tab_notifies_me_of_my_turn_if_i_ask(server, sit):
    me, friend = sit(service_workers="allow"), server.guest("Ravi")
    me.page.context.add_init_script(NOTIFICATIONS)
    table_id = friend.make_table()
    me.call("POST", f"/api/tables/{table_id}/join", {})
    friend.command("start")
    me.open(table_id).wait_for_turn()
    me.choose_from_menu("Settings").get_by_label("Notify me on my turn").check()
    me.page.keyboard.press("Escape")
    me.pass_cards()
    me.page.evaluate(SET_HIDDEN, True)
    play_until([friend], lambda view: view["turn"] == 1)
    me.page.wait_for_function("() => [...shown][0]?.title.startsWith('Your turn')")
    me.page.evaluate(SET_HIDDEN, False)
    me.page.wait_for_function("() => shown.size === 0")
