"""Steps for games on the device. Its worker shuffles afresh, so tests must hold for any deal."""

import json
import secrets
from urllib.parse import quote

from playwright.sync_api import expect

ONE_HAND = {"hands": 1, "tie": "share"}
_SAVED = """() => new Promise((resolve) => {
    indexedDB.open("begum").onsuccess = ({ target: { result: database } }) => {
        const reading = database.transaction("games").objectStore("games").getAll();
        reading.onsuccess = () => resolve(reading.result);
        database.close();
    };
})"""


def deal_on_device(player, **wish):
    """Opens a new game, as Play does where the site works offline. Gives its address."""
    address = f"/d/{secrets.token_hex(8)}"
    player.page.goto(f"{address}#new={quote(json.dumps(wish or {'bots': 'easy'}))}")
    player.wait_for_turn()
    expect(player.page.locator(".table-marks span")).not_to_have_count(0)
    return address


def saved_games(page):
    return page.evaluate(_SAVED)


def cut_off(page):
    """Only the API fails, which stands in for a kept site where there is no service worker."""
    page.context.route("**/api/**", lambda route: route.abort())


def reconnect(page):
    page.context.unroute("**/api/**")
