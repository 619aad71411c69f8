import json
from dataclasses import replace

import pytest

from begum import coach
from begum.features.reviews.reviewer import MOST_ATTEMPTS
from begum.infra.limits import Limits
from begum.rules import PRESETS, Direction, Record
from tests.harness.coaching import QuickAnalyst, poll, record, upload, worst_choice
from tests.harness.players import error_of, play_until
from tests.harness.servers import ThreadServer

SHORT = record(plays=16)
DECISIONS = len(coach.decisions(Record.parse(SHORT), 0))


def graded(count):
    return lambda answer: answer["hands"][0]["graded"] == count


def pass_only(seed):
    """A record with one decision for each seat."""
    return record(seed, plays=0)


def test_the_server_gives_the_review_that_the_library_does(server, analyst):
    asha, hand = server.guest(), SHORT
    review = poll(asha, upload(asha, hand), seat=2)["review"]
    assert review == json.loads(json.dumps(coach.review_hand(Record.parse(hand), 2)))


def test_a_review_shows_its_progress_while_tables_play_on(server, analyst):
    (asha,) = server.table(rules={"hands": 1, "tie": "share"})
    analyst.allow(2)
    path = upload(asha, SHORT)
    answer = poll(asha, path, graded(2), seat=0)
    assert (answer["hands"][0]["state"], answer["hands"][0]["decisions"]) == ("running", DECISIONS)
    assert answer["review"] is None
    assert play_until([asha])["phase"] == "over"
    analyst.allow()
    assert len(poll(asha, path, seat=0)["review"]["decisions"]) == DECISIONS


def test_a_restart_loses_no_verdict_and_a_review_is_kept(any_server, monkeypatch):
    asha = any_server.guest()
    QuickAnalyst(any_server, monkeypatch).allow(2)
    path = upload(asha, SHORT)
    poll(asha, path, graded(2), seat=0)

    any_server.restart()
    analyst = QuickAnalyst(any_server, monkeypatch)
    any_server.advance(20)
    review = poll(asha, path, seat=0)["review"]
    assert len(analyst.asked) == DECISIONS - 2

    any_server.restart()
    ravi = any_server.guest()
    assert ravi.ok("POST", f"{upload(ravi, SHORT)}/review", {"seat": 0})["review"] == review


def test_another_server_finishes_a_review_only_once_its_claim_lapses(postgres, monkeypatch):
    location = postgres.new_database()
    with ThreadServer(location) as first, ThreadServer(location, 2, first.clock) as second:
        QuickAnalyst(first, monkeypatch).allow(1)
        stand_in = QuickAnalyst(second, monkeypatch)
        asha, ravi = first.guest(), second.guest()
        path = upload(asha, SHORT)
        poll(asha, path, graded(1), seat=0)
        for _ in range(4):
            first.advance(10)
            second.advance(0)
        assert graded(1)(ravi.ok("POST", f"{path}/review", {"seat": 0}))
        assert stand_in.asked == []

        first.stop()
        second.advance(20)
        assert len(poll(ravi, path, seat=0)["review"]["decisions"]) == DECISIONS
        assert len(stand_in.asked) == DECISIONS - 1


def test_the_hand_on_show_goes_first_and_a_long_game_keeps_nobody_waiting(server, analyst):
    analyst.allow(0)
    hands = [pass_only(seed) for seed in range(5)]
    asha, ravi = server.guest(), server.guest()
    game = upload(asha, *hands[:4])
    poll(asha, game, lambda answer: answer["hands"][1]["state"] == "running", hand=1, seat=0)
    asha.ok("POST", f"{game}/review", {"hand": 3, "seat": 0})
    ravi.ok("POST", f"{upload(ravi, hands[4])}/review", {"seat": 0})
    analyst.allow()
    poll(
        asha, game, lambda answer: all(hand["summary"] for hand in answer["hands"]), hand=3, seat=0
    )
    dealt = [Record.parse(hand).hand.dealt[0] for hand in hands]
    assert [dealt.index(each.position.dealt) for each in analyst.asked] == [1, 4, 3, 2, 0]


@pytest.mark.parametrize("limit", ["reviews", "reviews_per_person"])
def test_the_queue_has_a_bound_and_a_longer_game_still_gets_done(limit, tmp_path, monkeypatch):
    with ThreadServer(tmp_path / "begum.db", limits=replace(Limits(), **{limit: 2})) as server:
        analyst = QuickAnalyst(server, monkeypatch)
        analyst.allow(0)
        asha = server.guest()
        game = upload(asha, *map(pass_only, range(3)))
        asha.ok("POST", f"{game}/review", {"seat": 0})
        assert error_of(asha.http.post(f"{game}/review", json={"seat": 1})) == (503, "coach_busy")
        analyst.allow()
        poll(asha, game, lambda answer: all(hand["summary"] for hand in answer["hands"]), seat=0)


def test_a_review_that_keeps_failing_says_so_and_can_be_asked_for_later(server, analyst):
    asha = server.guest()
    path = upload(asha, pass_only(1))
    analyst.fault = ValueError("no worlds")
    for attempt in range(1, MOST_ATTEMPTS + 1):
        poll(asha, path, lambda _, attempt=attempt: len(analyst.asked) == attempt, seat=0)
        poll(asha, path, lambda _: not server.services.jobs.is_working("review"), seat=0)
        server.advance(20)
    assert asha.ok("POST", f"{path}/review", {"seat": 0})["hands"][0]["state"] == "failed"
    analyst.fault = None
    server.advance(600)
    assert poll(asha, path, seat=0)["review"]


def test_a_game_is_split_into_luck_and_play(server, analyst):
    (asha,) = server.table(rules={"hands": 2, "tie": "share"})
    total = play_until([asha], choose=worst_choice(asha))["totals"][0]
    answer = poll(asha, asha.at(), lambda answer: answer["game"])
    game = answer["game"]
    assert (answer["seat"], game["hands"], game["points"]) == (0, 2, total)
    assert game["par"] + game["play"] + game["luck"] == pytest.approx(total, abs=0.05)
    assert game["costliest"]
    for moment in game["costliest"]:
        assert (
            moment["verdict"] in poll(asha, asha.at(), hand=moment["hand"])["review"]["decisions"]
        )


def test_a_latecomer_is_not_graded_on_what_the_bot_played(server, analyst):
    analyst.allow(0)
    (asha,), ravi = server.table(), server.guest()
    ravi.table_id = asha.table_id
    ravi.command("ask")
    asha.command("admit", {"person": ravi.id, "seat": 2})
    play_until([asha], lambda view: view["number"] == 2)
    play_until([asha, ravi], lambda view: view["number"] == 3)
    answer = ravi.command("review", {"hand": 1})
    assert (answer["seat"], [hand["hand"] for hand in answer["hands"]]) == (2, [1])


def test_a_seat_must_be_one_that_the_hand_has(server, analyst):
    asha = server.guest()
    path = upload(asha, record(1, PRESETS["three_players"], Direction.LEFT, 0), pass_only(1))
    for body in ({}, {"seat": 3}, {"seat": -1}):
        assert error_of(asha.http.post(f"{path}/review", json=body)) == (400, "bad_request")
    assert [hand["hand"] for hand in poll(asha, path, hand=1, seat=3)["hands"]] == [1]
