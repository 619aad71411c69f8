"""The coach for a game that is played elsewhere."""

from begum.infra.limits import Limits
from begum.rules import Position, Record
from tests.features.hints.test_warnings import RECORD, facing_the_queen
from tests.harness.coaching import QuickAnalyst, seat_in_rated_game
from tests.harness.players import error_of
from tests.harness.servers import ThreadServer

POSITION = Position.of(Record.parse(RECORD).hand, 3, number=1).to_json()
ROUTES = {"/api/coach/hint": {}, "/api/coach/warning": {"play": "QD"}}


def errors_of(player, position=POSITION):
    bodies = ((path, {"position": position, **choice}) for path, choice in ROUTES.items())
    return {error_of(player.http.post(path, json=body)) for path, body in bodies}


def test_a_position_gets_the_hint_and_the_warning_of_its_table(server, analyst):
    asha = facing_the_queen(server)
    hint = asha.ok("POST", "/api/coach/hint", {"position": POSITION})
    warning = asha.ok("POST", "/api/coach/warning", {"position": POSITION, "play": "q♦"})
    assert (hint["cards"], warning["blunder"]) == (["4D"], True)
    assert (hint, warning) == (asha.command("hint"), asha.command("warning", {"play": "QD"}))
    illegal = asha.http.post("/api/coach/warning", json={"position": POSITION, "play": "3C"})
    assert error_of(illegal) == (409, "must_follow_suit")


def test_a_position_that_no_hand_leads_to_is_refused_before_any_search(server, analyst):
    asha, plays = server.guest(), POSITION["plays"]
    for fault in (
        {"plays": plays[:-1]},
        {"plays": [*plays[:-1], "4D"]},
        {"plays": plays * 500},
        {"plays": "2C 5D 9C 2D 3C 6D 7D"},
        {"dealt": POSITION["dealt"][1:]},
        {"leader": 3},
        {"seat": 4},
        {"totals": [10**30] * 4},
        {"rules": {"players": 5}},
    ):
        assert errors_of(asha, POSITION | fault) == {(400, "bad_position")}
    assert analyst.asked == []


def test_there_is_no_coach_during_a_rated_game(server):
    seat_in_rated_game(server, asha := server.guest())
    assert errors_of(asha) == {(403, "in_rated_game")}


def test_tables_and_positions_share_one_rate(tmp_path, monkeypatch):
    limits = Limits().changed(["hints_per_person=1/60"])
    with ThreadServer(tmp_path / "begum.db", limits=limits, rate_limits=True) as server:
        QuickAnalyst(server, monkeypatch)
        (asha := facing_the_queen(server)).command("hint")
        assert errors_of(asha) == {(429, "rate_limited")}
