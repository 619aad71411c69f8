import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import screen_faults
from tests.browser.player import Player
from tests.harness.members import member, my_result, queue, standing, wait_in_queue

A_WHOLE_GAME_MS = 60_000
# Presses the page's own buttons, with no round trip to the test for each move.
PLAY_ON = """() => setInterval(() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const cards = all("#hand .playable");
    if (document.querySelector("#passing").hidden) {
        return (all("#result button.primary")[0] ?? cards[0])?.click();
    }
    for (const card of cards.slice(-3)) if (card.ariaPressed !== "true") card.click();
    if (cards.length) all("#pass")[0].click();
}, 40)"""


# Five browsers are dear. test_scorekeeper.py plays such a match to its full length.
@pytest.mark.usefixtures("one_hand_matches")
def test_four_strangers_finish_a_rated_game_while_one_quits_and_one_watches(
    server, visit, browse_as
):
    people = [member(server, name) for name in ("आशा", "Ravi", "Meena", "Quitter")]
    *stayers, quitter = players = [browse_as(person, "/") for person in people]
    for others, player in enumerate(players):
        player.page.get_by_role("link", name="Play online").click()
        if others == 2:
            expect(player.page.get_by_role("status")).to_have_text("2 other players are waiting.")
    for player in players:
        expect(player.hand).to_have_count(13)
    assert len({player.page.url for player in players}) == 1

    watcher = visit("/lobby", language="hi", reduced_motion="reduce")
    Player(watcher).prefer()
    watcher.get_by_role("link", name=re.compile("Ravi.*खेल देखें")).click()
    expect(watcher.locator(".seat")).to_have_count(4)
    expect(watcher.locator("#hand .card")).to_have_count(0)

    warning = quitter.choose_from_menu("Leave the game")
    expect(warning).to_contain_text("counts as last place")
    warning.get_by_role("button", name="Leave", exact=True).click()
    expect(watcher.locator(".seat.away")).to_contain_text("Quitter")
    quitter.page.wait_for_url("/")
    for player in stayers:
        player.page.evaluate(PLAY_ON)

    for person, player in zip(people, stayers, strict=False):
        expect(player.result).to_contain_text("Your place", timeout=A_WHOLE_GAME_MS)
        person.table_id = player.page.url[-10:]
        result = my_result(person)
        assert not result["quit"]
        expect(player.result).to_contain_text(f"Rating {result['rating']}")
    expect(watcher.locator("#result .crest")).to_be_visible()

    quitter.page.goto("/me")
    game = quitter.page.locator(".past-game")
    expect(game).to_have_text(re.compile(r"4th.*Left\sor\swas\saway.*Rating −\d+"))
    expect(quitter.page.locator("#rating")).to_contain_text("in 1 game;")
    assert screen_faults(quitter.page) == []


def test_a_lone_player_is_offered_bots_and_can_do_it_all_by_keyboard(server, browse_as):
    asha, other = server.guest("आशा"), server.guest("<b>" + "W" * 21)
    other.make_table({"jack_of_diamonds": True}, public=True)
    player = browse_as(asha, "/lobby", language="hi")
    page = player.page
    expect(page.locator("#open .lobby-table")).to_contain_text("<b>WWW")
    queue(other, "standard")
    expect(page.locator("[data-game=standard]")).to_contain_text("1 इंतज़ार में")
    assert screen_faults(page) == []

    page.locator("[data-game=quick]").press("Enter")
    expect(page.locator("#searching")).to_be_focused()
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("[data-game=quick]")).to_be_focused()
    assert standing(asha)["state"] == "idle"

    page.keyboard.press("Enter")
    expect(page.locator("#searching")).to_be_focused()
    wait_in_queue(server, [asha], 20)
    expect(page.locator("#with-bots")).to_be_visible()
    assert screen_faults(page) == []
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(player.hand).to_have_count(13)
    expect(page.locator(".seat", has_text="बॉट")).to_have_count(3)
