"""The table of a game from a device is for study, and for nothing else."""

import httpx
import pytest
from sqlalchemy import select

from begum.features.abandoned.service import sweep_abandoned
from begum.rules import Rules
from tests.harness import schema
from tests.harness.coaching import poll, seat_in_rated_game
from tests.harness.device_games import body_of, post, random_game, send
from tests.harness.players import error_of

GAME = random_game()
DAY = 24 * 3600
BODIES = {
    "moves": {"id": "a", "decision": "4-0", "play": "2C"},
    "entropy": {"commitment": "old", "value": "0" * 32},
    "warning": {"play": "2C"},
    "claim": {"code": "a-guess"},
    "cover": {"seat": 1},
    "remove": {"seat": 1},
    "swap": {"seats": [0, 1]},
    "bots": {"seat": 2, "level": "easy"},
    "settings": {"public": True},
    "admit": {"person": "someone", "seat": 1},
    "share": {"number": 1},
    "review": {"hand": 99},
    "remarks": {"phrase": "hello"},
    "report": {"person": "someone", "reason": "abuse"},
}
FOR_ANYONE = {"get invitation", "get qr.svg"}
FOR_ITS_PLAYER = {"get ", "get record", "get hands", "post share", "get remarks", "post remarks"}


@pytest.mark.parametrize("hands", [2, len(GAME)])
def test_no_route_changes_it_and_only_its_player_may_read_it(server, hands):
    asha, stranger = server.guest(), server.guest()
    send(asha, GAME[:hands])
    view, prefix = asha.view(), "/api/tables/{table_id}"
    routes = [
        (method, path.removeprefix(prefix).strip("/"))
        for path, methods in server.app.openapi()["paths"].items()
        for method in methods
        if path.startswith(prefix)
    ]
    own = FOR_ITS_PLAYER | {"post claim"} | ({"get result"} if hands == len(GAME) else set())
    for caller, allowed in (asha, FOR_ANYONE | own), (stranger, FOR_ANYONE):
        statuses = {
            f"{method} {route}": response.status_code
            for method, route in routes
            for response in [caller.http.request(method, asha.at(route), json=BODIES.get(route))]
        }
        assert {route for route, status in statuses.items() if status == 200} == allowed
        assert max(statuses.values()) < 500
    assert error_of(asha.send("moves", BODIES["moves"])) == (409, "not_allowed")
    assert error_of(asha.send("again")) == (409, "not_allowed")
    assert asha.view() == view and len(server.services.tables.live) == 1
    assert (view["kind"], view["decision"], view["may_hint"]) == ("device", None, False)


def test_it_is_in_no_list_of_games_to_play_and_nothing_is_ever_due(server):
    asha = server.guest()
    send(asha, GAME[:2])
    view = asha.view()
    with asha.connect() as socket:
        assert socket.receive()["seq"] == view["seq"]
    asha.ok("PATCH", "/api/me", {"name": "Asha"})
    server.advance(DAY)
    assert asha.view()["seq"] == view["seq"]
    assert asha.ok("GET", "/api/me/tables") == {"tables": []}
    assert asha.table_id not in asha.http.get("/api/lobby").text
    assert server.database.transact(lambda c: c.scalar(select(schema.tables.c.due_at))) is None
    invitation = asha.ok("GET", asha.at("invitation"))
    assert not (invitation["free"] or invitation["may_ask"] or invitation["may_watch"])
    assert asha.http.get(f"/t/{asha.table_id}").headers["location"] == f"/t/{asha.table_id}/review"


def test_it_is_marked_and_reviewed_but_not_during_a_rated_game(server, analyst):
    asha = server.guest("Asha")
    send(asha, random_game(rules=Rules(hands=1, tie="share")))
    table, link = asha.at(), f"/api/replays/{asha.command('share', {'number': 1})['id']}"
    for answer in asha.ok("GET", f"{table}/hands"), httpx.get(server.url + link).json():
        assert answer["on_device"] and "proof" not in answer["hands"][0]["record"]
        assert answer["hands"][0]["seats"][0]["name"] == "Asha"
    assert poll(asha, table)["review"]["decisions"]
    assert asha.ok("GET", "/api/me/mistakes")["hands"] == 1
    seat_in_rated_game(server, asha)
    for path in table, link:
        assert error_of(asha.http.post(f"{path}/review")) == (403, "in_rated_game")


def test_one_that_was_cleared_away_comes_back_whole_and_a_link_keeps_its_mark(any_server):
    sweep_abandoned(any_server.services, days=30)
    asha = any_server.guest()
    finished = send(asha, GAME, "finished-game")["id"]
    send(asha, GAME[:2])
    link = asha.command("share", {"number": 1})["id"]
    any_server.advance(31 * DAY)
    assert asha.ok("GET", f"/api/replays/{link}")["on_device"]
    assert error_of(post(asha, body_of(GAME[2:]))) == (409, "hands_missing")
    again = send(asha, GAME)["id"]
    assert [game["id"] for game in asha.ok("GET", "/api/me/games")["games"]] == [again, finished]
    assert asha.ok("GET", "/api/me/stats")["hands"] == 2 * len(GAME)


def test_it_is_exported_and_after_deletion_names_nobody_and_cannot_be_sent_again(any_server):
    asha = any_server.guest("Asha")
    finished = send(asha, GAME, "finished-game")["id"]
    send(asha, GAME[:2])
    link = asha.command("share", {"number": 1})["id"]
    data, records = asha.ok("GET", "/api/me/data"), [record.to_json() for record in GAME]
    assert [(game["id"], game["records"]) for game in data["games"]] == [(finished, records)]
    assert data["unfinished_on_device"] == [{"id": asha.table_id, "records": records[:2]}]

    asha.ok("POST", "/api/me/delete", {})
    assert error_of(post(asha, body_of(GAME))) == (401, "no_session")
    newcomer = any_server.guest()
    assert error_of(newcomer.http.get(f"/api/replays/{link}")) == (404, "no_replay")
    assert error_of(post(newcomer, body_of(GAME, person=asha.id))) == (409, "wrong_person")
    assert newcomer.ok("GET", "/api/me/games")["games"] == []
    any_server.advance(DAY)
    assert "Asha" not in newcomer.http.get(asha.at("invitation")).text
