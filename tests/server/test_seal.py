"""No route or page gives a card of a deal to someone who is still to play it.

The routes are read from the app, so a new one is tried without being listed here. If it needs a
parameter or a field that is not known here, the test fails until that is given a value.
"""

import asyncio
import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC
from itertools import product

import pytest
from fastapi.routing import iter_route_contexts
from websockets.exceptions import InvalidStatus

from begum.features.daily import days
from begum.rules import Record
from tests.harness import daily, device_games
from tests.harness.coaching import record, upload
from tests.harness.members import PASSWORD, appoint, member
from tests.harness.players import Player, attempts, play_until
from tests.harness.tournaments import Club

CARD = re.compile(r"(?<![\w.-])(10|[2-9TJQKA])([CDHS♣♦♥♠])(?![\w.-])")
SUITS = dict(zip("♣♦♥♠", "CDHS", strict=True))
UNKNOWN = "0123456789"
# These name cards of their own, and so are searched only for the deal's holdings and tricks.
OTHER_CARDS = re.compile("api/replays|api/puzzles|me/data|records/text|/learn/{name}")
# In this order and after all others, since they end the round or the caller.
LAST = ("/remove", "/end-round", "/call-off", "/api/account", "/me/delete")


@dataclass
class Scene:
    finisher: Player  # has played every hand
    waiter: Player  # has been dealt the first
    others: list[Player]
    tournament: str = UNKNOWN
    seeds: list[str] = field(default_factory=list)


def days_deals(server, monkeypatch):
    daily.seed_the_days(monkeypatch)
    daily.quicken_expert(server, monkeypatch)
    finisher, waiter = server.guest(), server.guest()
    daily.begin(finisher), daily.begin(waiter)
    play_until([finisher])
    assert any(daily.daily(finisher)["result"]["expert"] for _ in attempts())
    today = server.database.transact(days.today, server.clock.now, UTC)
    seeds = [today.seed, today.next_seed]
    return Scene(finisher, waiter, [server.guest()], seeds=seeds)


def round_of_two_tables(server, _):
    club = Club(server, players=5, hands=2)
    quick, slow = club.start()
    play_until(quick)
    return Scene(quick[0], slow[0], [club.enter("Latecomer"), club.organiser], club.id)


def cards_in(text):
    return [rank.replace("10", "T") + SUITS.get(suit, suit) for rank, suit in CARD.findall(text)]


def runs_in(cards, length):
    return {frozenset(cards[at : at + length]) for at in range(len(cards) - length + 1)}


class Secrets:
    def __init__(self, records, seeds):
        self._seeds = [*seeds, *(each["proof"]["seed"] for each in records)]
        self._holdings = {frozenset(holding) for each in records for holding in each["deal"]}
        self._tricks = {run for each in records for run in runs_in(each["plays"], 8)}

    def are_in(self, text, route, allowed=()):
        cards = cards_in(text)
        if any(seed in text for seed in self._seeds):
            return True
        if not OTHER_CARDS.search(route):
            return not set(cards).issubset(allowed)
        return bool(self._holdings & runs_in(cards, 13) or self._tricks & runs_in(cards, 8))


def routes_of(app):
    """Each as its method and path, with the fields of its body."""
    described = app.openapi()
    found = {}
    for route in iter_route_contexts(app.routes):
        for method in (route.methods or {"SOCKET"}) - {"HEAD"}:
            operation = described["paths"].get(route.path, {}).get(method.lower(), {})
            names = re.findall(r"schemas/([\w-]+)", str(operation.get("requestBody")))
            schemas = [described["components"]["schemas"][name] for name in names]
            found[f"{method} {route.path}"] = [
                key for each in schemas for key in each["properties"]
            ]
    assert {route.split()[1] for route in found} > described["paths"].keys()
    return dict(sorted(found.items(), key=lambda item: [*map(item[0].endswith, LAST[::-1])]))


def fields_for(scene, hand, code):
    """A value for each field that some body needs. `hand` is sent wherever a record is taken."""
    return {
        "record": hand | {"plays": hand["plays"][:4]},
        "position": {},
        "id": "a-move",
        "decision": "0-0",
        "play": "2C",
        "commitment": "old",
        "value": "0" * 32,
        "number": 1,
        "seat": 0,
        "seats": [0, 1],
        "level": "expert",
        "watchers": True,
        "code": code,
        "person": scene.finisher.id,
        "reason": "abuse",
        "phrase": "hello",
        "report": "a-guess",
        "minutes": 1,
        "texts": {"en": "Hello"},
        "name": "Someone",
        "password": PASSWORD,
        "new_password": PASSWORD,
        "recovery_code": "0",
    }


def answers(caller, route, parameters, body):
    """What the route sends, for each choice of its parameters."""
    method, path = route.split()
    path = re.sub(r":\w+}", "}", path)
    names = re.findall(r"{(\w+)}", path)
    for values in product(*(parameters[name] for name in names)):
        chosen = dict(zip(names, values, strict=True))
        if method == "SOCKET":
            assert path == "/api/tables/{table_id}/live"
            caller.table_id = chosen["table_id"]
            with suppress(InvalidStatus), caller.connect() as socket:
                socket.send({"type": "sync"})
                yield chosen, str(socket.receive())
            continue
        response = caller.http.request(method, path.format(**chosen), json=body)
        caller.http.cookies.clear()
        assert response.status_code < 500, route
        assert response.status_code != 401 or "authorization" not in caller.http.headers, route
        assert response.is_success or '"bad_request"' not in response.text, (route, response.text)
        is_text = not re.match("image/png|font", response.headers.get("content-type", ""))
        yield chosen, f"{response.headers} {response.text if is_text else ''}"


@pytest.mark.parametrize("set_scene", [days_deals, round_of_two_tables])
def test_no_route_gives_a_card_to_someone_still_to_play_it(server, monkeypatch, set_scene):
    routes, nobody = routes_of(server.app), server.guest()
    del nobody.http.headers["authorization"]
    pictured = {  # what each page shows before anything has been dealt
        route: cards_in(nobody.http.get(re.sub("{.*?}", UNKNOWN, route.split()[1])).text)
        for route in routes
        if re.match("GET /(?!api/)", route)
    }
    scene = set_scene(server, monkeypatch)
    finisher, waiter = scene.finisher, scene.waiter
    server.services.bots.analyse = lambda *_, **__: asyncio.Future()  # starts no worker
    records, own_table, own_cards = finisher.records(), waiter.table_id, waiter.view()["hand"]
    secrets = Secrets(records, scene.seeds)
    parameters = {
        "table_id": [finisher.table_id, *copies_of(finisher, records[0])],
        "tournament_id": [scene.tournament],
        "number": [1, 2],
        "date": [daily.TODAY, "2027-01-14"],
        "replay_id": [upload(finisher, record()).split("/")[-1]],
        "person": [finisher.id],
        "game_id": [device_games.GAME_ID],
        "puzzle_id": ["0"],
        "name": ["passing"],
        "build": ["0"],
    }
    code = "a-guess"

    def walk(caller, hand, routes):
        fields = fields_for(scene, hand, code)
        for route, keys in routes.items():
            body = {key: fields[key] for key in keys if key in fields}
            if route == "POST /api/replays":
                body = hand
            elif "device-games" in route:
                body = device_games.body_of([Record.parse(hand)], first=1)
            for chosen, text in answers(caller, route, parameters, body or None):
                yield route, chosen, text

    # Someone who has played makes every link that they can. That also shows that a leak is seen.
    making = {route: keys for route, keys in routes.items() if "/api/" in route}
    making = {route: keys for route, keys in making.items() if not route.endswith(LAST)}
    seen = set()
    for route, _, text in walk(finisher, records[0], making):
        seen |= {route.split("/")[-1]} if secrets.are_in(text, route) else set()
        code = next(iter(re.findall(r'"code":"([\w-]{22})"', text)), code)
    assert seen >= {"record", "hands", "live", "{table_id}"}
    upload(finisher, record())  # the first has been deleted on the way
    links = finisher.ok("GET", "/api/me/replays")["replays"]
    parameters["replay_id"] = [link["id"] for link in links]
    parameters["table_id"].append(own_table)

    leaks, moderator = set(), appoint(server, member(server, "Moderator"))
    if scene.tournament != UNKNOWN:
        waiter.ok("POST", f"/api/tournaments/{scene.tournament}/report", {"reason": "cheating"})
    ends_session = ("/sign-out", "/password")
    signed_in = {route: keys for route, keys in routes.items() if not route.endswith(ends_session)}
    for caller in (nobody, moderator, waiter, *scene.others):
        for route, chosen, text in walk(
            caller, record(), signed_in if caller is moderator else routes
        ):
            is_own = caller is waiter and chosen.get("table_id") == own_table
            if secrets.are_in(text, route, own_cards if is_own else pictured.get(route, ())):
                leaks.add(route)
    assert leaks == set()


def copies_of(player, hand):
    """The tables at which someone has practised a hand, and has sent it as a device's."""
    practice = {"record": hand | {"plays": []}, "seat": 0, "bots": "easy"}
    player.table_id = practised = player.ok("POST", "/api/practice", practice)["id"]
    play_until([player])
    return practised, device_games.send(player, [Record.parse(hand)])["id"]
