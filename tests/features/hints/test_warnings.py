from dataclasses import replace

from begum.bots.workers.process_pool import WorkerLost
from begum.infra.limits import Limits
from tests.harness.coaching import QuickAnalyst, poll
from tests.harness.players import error_of, play_until
from tests.harness.servers import ThreadServer

# Seat 3 is to play the 4♦ or the Q♦ to a trick that holds the queen of spades.
RECORD = {
    "pass": "none",
    "deal": [
        "AC 6C 8C TD 2D 5D 2H 4H 6H 3S 4S 6S 7S",
        "2C TC JC QS 9S TS JS KS AS 8H TH JH QH",
        "5C QC KC 3D 6D 7D 8D 9D JD KD AD KH AH",
        "3C 4C 7C 9C 4D QD 3H 5H 7H 9H 2S 5S 8S",
    ],
    "plays": "2C 5C 9C AC TD QS 3D",
}
UNKNOWN = {"blunder": False, "verdict": None, "searched": False}


def facing_the_queen(server):
    player = server.guest()
    body = {"record": RECORD, "seat": 3, "bots": "easy"}
    player.table_id = player.ok("POST", "/api/practice", body)["id"]
    return player


def test_a_blunder_is_warned_of_with_its_reason_and_no_move_is_made(server, analyst):
    asha = facing_the_queen(server)
    view = asha.view()
    warning = asha.command("warning", {"decision": view["decision"], "play": "q♦"})
    assert (warning["blunder"], warning["verdict"]["best"]) == (True, ["4D"])
    assert warning["verdict"]["reason"] == {"code": "ducks_points", "points": 13}
    assert asha.command("warning", {"play": "4D"}) == UNKNOWN | {"searched": True}
    assert asha.view()["seq"] == view["seq"]


def test_a_choice_that_cannot_be_made_is_refused_as_a_move_would_be(server, analyst):
    asha, (passer,) = facing_the_queen(server), server.table()
    for player, choice in (
        (asha, {"play": "AS"}),
        (asha, {"play": "3C"}),
        (asha, {"play": "1X"}),
        (asha, {"pass": "3C 4C 7C"}),
        (asha, {}),
        (asha, {"play": "4D", "decision": "0-3"}),
        (passer, {"play": "2C"}),
        (passer, {"pass": passer.view()["hand"][:2]}),
    ):
        body = {"id": "a", "decision": player.view()["decision"]} | choice
        assert error_of(player.send("warning", body)) == error_of(player.send("moves", body))
    assert analyst.asked == []


def test_with_no_search_to_be_had_the_answer_is_no_warning(tmp_path, monkeypatch):
    with ThreadServer(tmp_path / "begum.db", limits=replace(Limits(), hints=2)) as server:
        analyst, asha = QuickAnalyst(server, monkeypatch), facing_the_queen(server)
        analyst.fault = WorkerLost()
        assert asha.command("warning", {"play": "QD"}) == UNKNOWN
        analyst.fault = None
        analyst.allow(1)
        monkeypatch.setattr("begum.features.hints.service._WARNING_SECONDS", 0)
        monkeypatch.setattr("begum.features.hints.service._PATIENCE_SECONDS", 0)
        assert [asha.command("warning", {"play": card}) for card in ("QD", "4D")] == [UNKNOWN] * 2
        assert asha.command("hint")["cards"] == ["4D"], "warnings leave room for a hint"
        analyst.allow()


def test_the_review_names_as_best_what_each_hint_named(server, analyst):
    (asha,) = server.table()
    hinted = {}

    def choose(view):
        passing = view["phase"] == "passing"
        if len(view["legal"]) > 1:
            hinted[None if passing else len(view["plays"])] = asha.command("hint")["cards"]
        return {"pass": view["legal"][:3]} if passing else {"play": view["legal"][0]}

    play_until([asha], lambda view: view["number"] == 2, choose)
    reviewed = poll(asha, asha.at())["review"]["decisions"]
    assert len(hinted) > 3
    assert hinted.items() <= {verdict["at"]: verdict["best"] for verdict in reviewed}.items()
