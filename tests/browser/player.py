"""A person at the table, who does things only by way of the page."""

import json
import time

from playwright.sync_api import expect

# Each card's index corner is always in view, however tight the fan.
CORNER = {"x": 17, "y": 30}
MY_MOVE = "#hand .playable, #result .primary"
MOST_MOVES = 2000
_DUE = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const corner = (element) => {
        const { x, y } = element.getBoundingClientRect();
        return [x + 17, y + 30];
    };
    const [next] = all("#result .primary");
    if (all("#result .crest, #result a.primary").length) return ["over", []];
    if (next) return ["next", [corner(next)]];
    const cards = all("#hand .playable");
    if (!cards.length) return [null, []];
    if (document.querySelector("#passing").hidden) return ["play", [corner(cards[0])]];
    const missing = 3 - all("#hand .raised").length;
    const more = all("#hand .card:not(.raised)").reverse().slice(0, missing);
    return ["pass", [...more, ...all("#pass")].map(corner)];
}"""
_CALL = """async ([method, path, body]) => {
    const headers = { "content-type": "application/json" };
    const answer = await fetch(path, { method, headers, body: JSON.stringify(body ?? undefined) });
    if (!answer.ok) throw new Error(await answer.text());
    return answer.headers.get("content-type").startsWith("application/json") ? answer.json() : null;
}"""


class Player:
    def __init__(self, page, touch=False):
        self.page, self.touch = page, touch
        self.prompt = page.locator("#prompt")
        self.result = page.locator("#result")
        self.log = page.get_by_role("log")
        self.hand = page.locator("#hand .card")
        self.trick = page.locator("#trick .played")

    def call(self, method, path, body=None):
        """The API, with this browser's cookie: for setting a scene, and for checking one."""
        return self.page.evaluate(_CALL, [method, path, body])

    def prefer(self, **settings):
        script = "(saved) => localStorage.setItem('begum.settings', saved)"
        self.page.evaluate(script, json.dumps({"speed": "none", **settings}))

    def open(self, table_id):
        self.table = f"/api/tables/{table_id}"
        self.page.goto(f"/t/{table_id}")
        return self

    def start_game(self, rules=None, wait=True, **settings):
        body = {"rules": rules or {}, "bots": "easy", **settings}
        table_id = self.call("POST", "/api/tables", body)["id"]
        self.call("POST", f"/api/tables/{table_id}/start", {})
        self.open(table_id).hand.first.wait_for()
        if wait:
            self.wait_for_turn()
        return self

    def start_practice(self, record, script="", **more):
        body = {"record": record, "seat": 0, "bots": "easy", "script": script.split(), **more}
        self.open(self.call("POST", "/api/practice", body)["id"]).wait_for_turn()
        return self

    def stop_clock(self):
        """From now on the page's time, if it was installed, passes only by `clock.run_for`."""
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    @property
    def view(self):
        return self.call("GET", self.table)

    def card(self, name):
        return self.page.locator(f"#hand [data-card='{name}']")

    def played(self, name):
        return self.page.locator(f"#trick [data-card='{name}']")

    def cards(self, selector="#hand .card"):
        script = "(cards) => cards.map((card) => card.dataset.card)"
        return self.page.locator(selector).evaluate_all(script)

    def press(self, name, **options):
        card = self.card(name)
        (card.tap if self.touch else card.click)(position=CORNER, **options)

    def play(self, name):
        expect(self.card(name)).to_contain_class("playable")
        self.press(name)
        if self.touch:
            self.press(name)

    def pass_cards(self, names=None):
        for name in names or self.cards()[-3:]:
            self.press(name)
        self.page.locator("#pass").click()

    def wait_for_turn(self):
        self.page.locator(MY_MOVE).first.wait_for()

    def due(self):
        """What the page asks for now: pass, play, next, over, or None."""
        return self.page.evaluate(_DUE)[0]

    def move(self, unless=()):
        """Makes the move that is due, if any, and returns what it was."""
        due, points = self.page.evaluate(_DUE)
        if due not in unless:
            # Pressing a point is several times quicker than a locator's click, over a whole game.
            press = self.page.touchscreen.tap if self.touch else self.page.mouse.click
            for point in points * (2 if self.touch and due == "play" else 1):
                press(*point)
        return due

    def play_until(self, stop):
        for _ in range(MOST_MOVES):
            due = self.move(unless=[stop])
            if due == stop:
                return
            assert due != "over", f"the game ended before {stop!r}"
            if due is None:
                self.wait_for_turn()
        raise AssertionError(f"never came to {stop!r}")

    def choose_from_menu(self, item):
        self.page.get_by_role("button", name="Menu").click()
        self.page.get_by_role("dialog").get_by_role("button", name=item, exact=True).click()
        return self.page.get_by_role("dialog")

    def totals(self):
        """The totals on the result panel, lowest first."""
        cells = self.result.locator("tbody td:last-child").all_inner_texts()
        return [int(cell.replace("\N{MINUS SIGN}", "-")) for cell in cells]


def play_together(players, patience=30):
    """Everyone moves when their own page asks, until all of them see the end of the game."""
    last_move = time.monotonic()
    while (moves := {player.move() for player in players}) != {"over"}:
        if moves - {None, "over"}:
            last_move = time.monotonic()
        else:
            players[0].page.wait_for_timeout(25)  # leaves the cores to the pages
        assert time.monotonic() - last_move < patience, "nobody has a move"
