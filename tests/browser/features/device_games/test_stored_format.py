"""What a device has stored opens in every later release. Never change the shape in this file."""

from playwright.sync_api import expect

from begum.rules import Rules
from tests.browser.devices import saved_games
from tests.harness.device_games import random_game

STORE = """(rows) => new Promise((resolve) => {
    const opening = indexedDB.open("begum", 1);
    opening.onupgradeneeded = () => {
        const games = opening.result.createObjectStore("games", { keyPath: "id" });
        for (const row of rows) games.put(row);
    };
    opening.onsuccess = () => resolve(opening.result.close());
})"""
RULES = {"target": 300}


def stored_row(game_id, finished, in_play, version=1):
    """A game at the player's pass, of which a server that has since lost them took 21 hands."""
    dealt = in_play | {"passed": [[], *in_play["passed"][1:]], "plays": []}
    hands = [
        {key: [*map(" ".join, hand.get(key, [[]] * 4))] for key in ("deal", "passed")}
        | {"plays": " ".join(hand["plays"])}
        for hand in (*finished, dealt)
    ]
    terms = {"rules": RULES, "seat": 0, "given_up": False}
    game = {"version": version, "id": game_id, "seq": 999, "bots": ["easy"] * 4, "hands": hands}
    return {
        "id": game_id,
        "game": game | terms | {"practice": None, "take_backs": 0, "last_move": None},
        "revision": 300,
        "updated": 1,
        "listing": {"id": game_id, "kind": "solo", "phase": "passing"},
        "report": terms | {"bots": ["easy"] * 3, "hands": finished, "assisted": False},
        "progress": len(finished),
        "owner": {"id": "a-lapsed-guest", "account": False},
        "sent": {"progress": 21, "hands": 21, "table": "GONE"},
        "refused": None,
    }


def test_a_long_stored_game_goes_on_and_is_sent_whole_and_a_newer_one_is_left_alone(sit):
    *finished, in_play = [each.to_json() for each in random_game(rules=Rules.parse(RULES))[:23]]
    newer = stored_row("newer-game", finished[:21], finished[21], version=2)
    me = sit()
    me.page.evaluate(STORE, [stored_row("long-game", finished, in_play), newer])
    with me.page.expect_response(
        lambda answer: "/device-games/" in answer.url and answer.json().get("hands") == 22
    ) as upload:
        me.page.goto("/d/long-game")
    sent = me.call("GET", f"/api/tables/{upload.value.json()['id']}/hands")["hands"]
    assert [hand["record"]["plays"] for hand in sent] == [hand["plays"] for hand in finished]
    me.wait_for_turn()
    assert set(me.cards()) == set(in_play["deal"][0])
    me.play_until("play")

    me.page.goto("/d/newer-game")
    expect(me.page.get_by_role("alert")).to_contain_text("A newer Begum saved this game")
    assert newer in saved_games(me.page)
