"""A bad message gets a clear error, changes nothing and disturbs nobody."""

import json

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from begum.infra.limits import Limits
from begum.web.site import Site
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer

ELSEWHERE = "https://other.example"


def bad_moves(view):
    move = {"type": "move", "id": "1", "decision": view["decision"]}
    three = view["legal"][:3]
    yield "{", "bad_request"
    yield b"\xff\xfe\x00", "bad_request"
    yield "[1]", "bad_request"
    yield "[" * 2000, "bad_request"
    yield json.dumps({"type": "move", "id": "x" * 40_000}), "too_large"
    for change, code in [
        ({}, "bad_request"),
        ({"pass": three, "play": three[0]}, "bad_request"),
        ({"pass": three, "id": "x" * 65}, "bad_request"),
        ({"pass": three, "id": 7}, "bad_request"),
        ({"pass": three, "id": "\ud800"}, "bad_request"),
        ({"pass": three, "decision": "0-0"}, "stale_decision"),
        ({"pass": three[:2]}, "bad_pass"),
        ({"pass": [three[0]] * 3}, "bad_pass"),
        ({"pass": [*three[:2], "1Z"]}, "bad_card"),
        ({"pass": {"a": 1}}, "bad_card"),
        ({"play": three[0]}, "bad_pass"),
    ]:
        yield json.dumps(move | change), code


def test_a_bad_move_is_refused_by_name_on_the_socket_and_over_http(server):
    player, other, *_ = server.table(4)
    view = player.view()
    with player.connect() as socket, other.connect() as bystander:
        for message, code in bad_moves(view):
            assert socket.ask(message)["error"] == code, message[:80]
            response = player.http.post(player.at("moves"), content=message)
            assert (response.is_client_error, response.json()["error"]) == (True, code)
        assert socket.ask({"type": "dance"})["error"] == "bad_request"
        assert player.view() == view
        assert socket.ask({"type": "move", **player.move_for(view)})["type"] == "ack"
        bystander.until(lambda seen: seen["seq"] > view["seq"])
        assert len(bystander.heard) == 2


def test_an_illegal_card_is_refused_with_its_rule(server):
    players = server.table(4, {"passing": "none"})
    leader = players[players[0].view()["turn"]]
    view = leader.view()
    response = leader.send("moves", leader.move_for(view, {"play": view["hand"][-1]}))
    assert error_of(response) == (409, "must_lead_lowest_club")


def test_cards_and_bodies_are_read_as_people_send_them(server):
    (player,) = server.table()
    view = player.view()
    typed = ", ".join(card.lower().replace("t", "10") for card in view["legal"][:3])
    body = json.dumps(player.move_for(view, {"pass": typed})).encode("utf-8-sig")
    form = {"content-type": "application/x-www-form-urlencoded"}
    response = player.http.post(player.at("moves").lower(), content=body, headers=form)
    assert response.json()["passed"] == view["legal"][:3]


@pytest.mark.parametrize(
    ("body", "code", "word"),
    [
        ({"rules": {"trumps": "S"}}, "bad_rules", "trumps"),
        ({"rules": "quick"}, "bad_rules", "object"),
        ({"bots": "perfect"}, "bad_request", "expert"),
        ({"bots": ["easy"]}, "bad_request", "3"),
        ({"timer": 5}, "bad_request", "15"),
    ],
)
def test_a_bad_table_is_refused_with_what_is_allowed(server, body, code, word):
    response = server.guest().http.post("/api/tables", json=body)
    assert error_of(response) == (400, code)
    assert word in response.json()["message"]


def test_an_unknown_route_table_or_token_is_an_error_like_any_other(server):
    http = server.guest().http
    assert error_of(http.get("/api/nothing")) == (404, "no_route")
    assert error_of(http.put("/api/tables")) == (405, "wrong_method")
    assert error_of(http.get("/api/tables/0123456789")) == (404, "no_table")
    assert error_of(http.get("/api/me", headers={"authorization": "Bearer x"})) == (
        401,
        "no_session",
    )
    assert not server.services.tables.live


def test_another_sites_page_cannot_act_for_a_player(server):
    (player,) = server.table(start=False)
    cookie = {"cookie": f"begum_session={player.token}"}
    with httpx.Client(base_url=server.url, headers=cookie, trust_env=False) as browser:
        for origin in ({"origin": ELSEWHERE}, {"origin": "null"}, {}):
            assert error_of(browser.post(player.at("start"), headers=origin)) == (
                403,
                "wrong_origin",
            )
            with pytest.raises(InvalidStatus, match="403"):
                player.connect(additional_headers=cookie | origin)
        assert browser.post("/api/sessions", headers={"origin": ELSEWHERE}).status_code == 403
        assert player.view()["phase"] == "waiting"
        assert browser.post(player.at("start"), headers={"origin": server.url}).is_success


def test_the_cookie_is_hidden_from_scripts_works_over_http_and_is_not_stored(server, tmp_path):
    response = server.guest().http.post("/api/sessions")
    cookie = response.headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert "secure" not in cookie
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert response.json()["id"].encode() in stored
    assert response.json()["token"].encode() not in stored


@pytest.mark.parametrize(
    ("site", "host", "base"),
    [
        (Site(), "127.0.0.1:8000", None),
        (Site(), "192.168.1.7:8000", "http://192.168.1.7:8000"),
        (Site(network_url="http://192.168.1.7:8000"), "localhost:8000", "http://192.168.1.7:8000"),
        (Site(public_url="https://hearts.example"), "192.168.1.7", "https://hearts.example"),
    ],
)
def test_a_link_is_one_that_friends_can_open_or_there_is_none(tmp_path, site, host, base):
    with ThreadServer(tmp_path / "begum.db", site=site) as server:
        (player,) = server.table(start=False)
        invitation = player.http.get(player.at("invitation"), headers={"host": host}).json()
    assert invitation["url"] == (base and f"{base}/t/{player.table_id}")


def limited(tmp_path, *settings):
    return ThreadServer(tmp_path / "begum.db", rate_limits=True, limits=Limits().changed(settings))


def test_one_persons_flood_is_refused_and_others_at_the_address_play_on(tmp_path):
    with limited(tmp_path, "requests_per_person=10/5") as server:
        flooder, neighbour = server.table(2)
        with flooder.connect() as socket:
            codes = [socket.ask("junk")["error"] for _ in range(12)]
        assert (codes[0], codes[-1]) == ("bad_request", "rate_limited")
        assert error_of(flooder.http.get(flooder.at())) == (429, "rate_limited")
        assert neighbour.move()["passed"]
        server.advance(5)
        assert flooder.move()["passed"]


def test_a_forwarded_address_is_not_believed_from_just_anyone(tmp_path):
    with limited(tmp_path, "guests_per_address=1/60") as server:
        forged = {"x-forwarded-for": "192.0.2.1"}
        assert server.guest().http.post("/api/sessions", headers=forged).status_code == 429


def test_a_person_has_only_so_many_sockets_and_unfinished_games(tmp_path):
    with limited(tmp_path, "sockets_per_person=1", "unfinished_per_person=1") as server:
        (player,) = server.table()
        assert error_of(player.http.post("/api/tables")) == (429, "too_many_tables")
        with player.connect():
            assert player.connect("?heartbeat=1").receive()["error"] == "too_many_sockets"


def test_a_full_server_turns_new_games_away_and_keeps_the_running_ones(tmp_path):
    with limited(tmp_path, "tables=1") as server:
        (player,) = server.table()
        assert error_of(server.guest().http.post("/api/tables")) == (503, "server_full")
        assert player.move()["passed"]
