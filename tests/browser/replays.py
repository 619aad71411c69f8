"""Ways around the replay and the coach."""

import subprocess

from begum.web.translations import CLIENT
from tests.harness.coaching import worst_choice
from tests.harness.players import first_choice, play_until


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def cards_in(locator):
    script = "(cards) => cards.map((card) => card.dataset.card)"
    return locator.locator("[data-card]").evaluate_all(script)


def rack(page, seat):
    return page.locator(f"#seats [data-seat='{seat}'] .rack")


def finish_hand(server, player, badly=False):
    """Plays the rest of the hand through the API, which is quicker, while the page looks on."""
    twin = server.guest()
    (token,) = [each for each in player.page.context.cookies() if each["name"] == "begum_session"]
    twin.token = token["value"]
    twin.http.headers["authorization"] = f"Bearer {twin.token}"
    twin.table_id = player.table.rpartition("/")[2]
    number = twin.view()["number"]
    choose = worst_choice(twin) if badly else first_choice
    play_until([twin], lambda view: view["number"] > number, choose)
    player.result.locator(".primary").wait_for()
    return twin


def in_module(page, name, script, argument=None):
    """Runs `script`, a function of a module of client/ and of `argument`, in the page."""
    esbuild = [CLIENT.parent / "node_modules/.bin/esbuild", "--bundle", "--global-name=bundled"]
    code = subprocess.check_output([*esbuild, CLIENT / name], text=True)
    return page.evaluate(f"(given) => {{ {code}; return ({script})(bundled, given); }}", argument)
