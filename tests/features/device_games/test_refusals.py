"""A forged or oversized upload is refused clearly, and changes nothing."""

from dataclasses import replace

import pytest
from sqlalchemy import select

from begum.infra.limits import Limits
from begum.rules import STANDARD, Record
from tests.harness import schema
from tests.harness.device_games import body_of, post, random_game, send
from tests.harness.hands import random_hand
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer

GAME = random_game()
OTHER = random_game(2)
STORED = 2
NEXT = GAME[STORED].to_json()
BEYOND = Record(
    random_hand(1, STANDARD, STANDARD.direction(len(GAME) + 1)),
    len(GAME) + 1,
    GAME[-1].score.totals,
)


def next_hand(**changes):
    return body_of(GAME[STORED:], hands=[NEXT | changes])


def bare(record):
    return {key: record.to_json().get(key) for key in ("deal", "passed", "plays")}


BAD, RECORD, DIFFERS = (400, "bad_request"), (400, "bad_record"), (409, "game_differs")
FORGERIES = {
    "totals": (next_hand(totals=[0, 99, 99, 99]), RECORD, "Hand 3: the hands before it"),
    "number": (next_hand(number=7), RECORD, '"number" is 7'),
    "direction": (next_hand(**{"pass": "left"}), RECORD, "is across, not left"),
    "hand's rules": (next_hand(rules={"target": 25}), RECORD, "not those of the game"),
    "unfinished": (next_hand(plays=NEXT["plays"][:48]), RECORD, "stops after 48"),
    "illegal card": (next_hand(plays=NEXT["plays"][::-1]), RECORD, "Hand 3: Player"),
    "card too many": (next_hand(plays=[*NEXT["plays"], "QS"]), RECORD, "the hand is over"),
    "deal": (next_hand(deal=[NEXT["deal"][0]] * 4), RECORD, "dealt twice"),
    "no pass": (next_hand(passed=None), RECORD, '"passed"'),
    "bad after good": (body_of(GAME, hands=[*map(bare, GAME[:4]), {}]), RECORD, "Hand 5"),
    "other cards": (body_of(OTHER[:4]), DIFFERS, "Hand 1"),
    "other rules": (body_of(GAME, rules={"target": 25}, hands=[bare(GAME[0])]), DIFFERS, "rules"),
    "other seat": (body_of(GAME, seat=1), DIFFERS, "seat"),
    "after the end": (body_of([*GAME, BEYOND]), DIFFERS, f"ended after hand {len(GAME)}"),
    "given up after the end": (body_of(GAME, given_up=True), DIFFERS, "ended after"),
    "given up before": (body_of(GAME[:1], given_up=True), DIFFERS, "went on after hand 1"),
    "gap": (body_of(GAME[4:]), (409, "hands_missing"), "Hand 3"),
    "someone else's": (body_of(GAME, person="0123"), (409, "wrong_person"), "someone else"),
    "rules": (body_of(GAME, rules={"players": 9}), (400, "bad_rules"), "players"),
    "expert": (body_of(GAME, bots="expert"), BAD, "bots"),
    "bots": (body_of(GAME, bots=[]), BAD, "a list of 3"),
    "seat": (body_of(GAME, seat=-1), BAD, "0 to 3"),
    "first": (body_of(GAME, first=0), BAD, "first"),
    "nothing": (body_of(GAME, hands=[]), BAD, "once a hand is finished"),
    "many hands": (body_of(GAME, hands=[{}] * 41), (400, "too_many_hands"), "40"),
    "long game": (body_of(GAME, first=400), (400, "too_many_hands"), "400"),
    "bytes": (body_of(GAME * 10), (413, "too_large"), "32768"),
}


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    with ThreadServer(tmp_path_factory.mktemp("forgeries") / "begum.db") as server:
        send(asha := server.guest(), GAME[:STORED])
        yield server, asha


def everything(connection):
    return {name: connection.execute(select(t)).all() for name, t in schema.metadata.tables.items()}


@pytest.mark.parametrize("forgery", FORGERIES)
def test_a_forgery_is_refused_with_its_cause_and_changes_nothing(scene, forgery):
    (server, asha), (body, error, cause) = scene, FORGERIES[forgery]
    before = server.database.transact(everything), asha.view()
    response = post(asha, body)
    assert error_of(response) == error and cause in response.json()["message"]
    assert (server.database.transact(everything), asha.view()) == before


def test_a_game_whose_first_upload_is_refused_leaves_no_table(scene):
    server, asha = scene
    before = server.database.transact(everything)
    assert error_of(post(asha, body_of([*GAME, BEYOND]), "another-game")) == DIFFERS
    assert error_of(post(asha, body_of(GAME), "short")) == BAD
    assert server.database.transact(everything) == before


def test_claims_that_cannot_be_checked_are_not_kept(server):
    asha = server.guest("Asha")
    claims = {"proof": {"seed": "00"}, "names": ["a", "b", "c", "d"], "seat": 3, "points": [0] * 4}
    hands = [record.to_json() | claims for record in GAME]
    send(asha, GAME, hands=hands, rated=True, winners=[0], ended=1, public=True)
    assert asha.records() == [record.to_json() for record in GAME]
    view, result = asha.view(), asha.ok("GET", asha.at("result"))
    assert (view["rated"], view["settings"]["public"]) == (False, False)
    assert (tuple(view["winners"]), result["ended"]) == (GAME[-1].score.winners, 1_800_000_000_000)


def test_a_person_has_only_so_many_games_and_requests(tmp_path):
    limits = replace(Limits(), device_games_per_person=2, unfinished_per_person=1)
    limits = limits.changed(["device_uploads_per_person=6/600"])
    with ThreadServer(tmp_path / "begum.db", limits=limits, rate_limits=True) as server:
        asha = server.guest()
        send(asha, GAME[:1], "first-game")
        assert error_of(post(asha, body_of(GAME[:1]), "second-game")) == (429, "too_many_tables")
        send(asha, GAME, "second-game")
        assert error_of(post(asha, body_of(GAME), "third-game")) == (409, "not_allowed")
        send(asha, GAME[:2], "first-game")
        send(asha, GAME[:3], "first-game")
        assert error_of(post(asha, body_of(GAME), "first-game")) == (429, "rate_limited")
        assert asha.make_table()  # games at the server's tables are counted apart
