"""A tournament from its making to its winner."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import func, select
from sqlalchemy.exc import OperationalError

from begum import Record
from begum.duplicate import scoring
from begum.features.tournaments import models, rounds
from begum.play.schema import tables as stored_tables
from tests.harness.players import error_of, play_until
from tests.harness.servers import Clock, ThreadServer
from tests.harness.tournaments import Club, on_postgresql


def points_of(player):
    return [Record.parse(record).score.points for record in player.records()]


def first_score(player, rival):
    """For the first deal, where these two have the only tables."""
    (own,), _ = scoring.scores([points_of(player)[:1], points_of(rival)[:1]])
    return own[player.view()["seat"]]


def count_tables(server):
    return server.database.transact(lambda c: c.scalar(select(func.count(stored_tables.c.id))))


@on_postgresql
def test_each_seat_is_scored_against_the_same_seat_at_the_other_table(any_server):
    club = Club(any_server, 6)
    club.do("join", by=club.players[0])
    waiting = club.view()
    assert (waiting["phase"], waiting["round"], waiting["players"]) == ("waiting", 0, 6)
    assert error_of(club.send("start", by=club.players[0])) == (403, "not_organiser")

    expected = dict.fromkeys((player.id for player in club.players), 0)
    for number, phase in (1, "between"), (2, "over"):
        one, other = club.start()
        assert error_of(club.send("start")) == (409, "round_running")
        assert club.view()["table"] is None
        assert (len(one), len(other)) == (3, 3)
        ended = club.play([one, other]) if number == 1 else club.hurry()
        assert (ended["phase"], ended["round"]) == (phase, number)
        assert one[0].records()[0]["deal"] == other[0].records()[0]["deal"]
        for table, rival in (one, other), (other, one):
            for player in table:
                expected[player.id] += first_score(player, rival[0])

    standings = models.TournamentView(**ended).standings
    assert {row.id: row.score for row in standings} == expected
    assert any(expected.values())
    scores = sorted(expected.values())
    assert [(row.score, row.place) for row in standings] == [
        (score, scores.index(score) + 1) for score in scores
    ]
    assert ended["winners"] == [row.id for row in standings if row.place == 1]
    assert error_of(club.send("start")) == (409, "tournament_over")

    (deal,) = httpx.get(any_server.url + club.at("rounds/2")).json()["deals"]
    assert (deal["deal"], deal["pass"]) == (one[0].records()[0]["deal"], "left")
    played = sorted(list(points_of(table[0])[0]) for table in (one, other))
    assert sorted(result["points"] for result in deal["results"]) == played


@pytest.mark.parametrize("rules", [{"players": 3}, {"players": 5}, {"teams": True}])
def test_at_a_single_table_plain_points_count(server, rules):
    club = Club(server, 3, rules=rules, rounds=1)
    (players,) = club.start()
    assert len(club.hurry()["tables"][0]["seats"]) == rules.get("players", 4)
    for player in players:
        view = player.view()
        assert club.standing(player)["score"] == view["totals"][view["seat"]]


def test_no_rule_makes_a_deal_worth_more_at_one_table_than_at_another(server):
    rules = {"moon": "auto", "target": 50, "exact_target_halves": True, "jack_of_diamonds": True}
    club = Club(server, rules=rules, hands=3)
    assert club.view()["rules"] == {"jack_of_diamonds": True, "hands": 3, "tie": "share"}


def test_the_standings_count_a_deal_only_once_every_table_has_finished_it(server):
    club = Club(server, 5, hands=2)
    quick, slow = club.start()
    play_until(quick)
    ahead = club.until(lambda view: view["tables_playing"] == 1)
    assert ahead["deals"] == 0
    assert {row["score"] for row in ahead["standings"]} == {0}
    assert [table["id"] for table in ahead["tables"]] == [None, None]
    assert error_of(slow[0].http.get(club.at("rounds/1"))) == (409, "round_running")
    assert error_of(slow[0].http.get(club.at("rounds/2"))) == (404, "no_round")
    assert error_of(slow[0].http.get(club.at("room"))) == (403, "not_organiser")
    room = club.organiser.ok("GET", club.at("room"))["tables"]
    assert sorted((table["hand"], table["over"]) for table in room) == [(1, False), (2, True)]

    play_until(slow, lambda view: view["number"] == 2)
    server.clock.now += 1
    level = club.view()
    assert (level["deals"], level["version"] > ahead["version"]) == (1, True)
    assert club.standing(slow[0])["score"] == first_score(slow[0], quick[0])


def test_a_round_that_cannot_be_stored_whole_leaves_nothing_behind(server, monkeypatch):
    club, begin = Club(server, 9), rounds._begin

    def fail_at_the_end(connection, **details):
        begin(connection, **details)
        raise OperationalError("COMMIT", None, OSError("disk full"))

    with monkeypatch.context() as patch:
        patch.setattr(rounds, "_begin", fail_at_the_end)
        assert error_of(club.send("start")) == (503, "cannot_store")
    assert (club.view()["phase"], count_tables(server)) == ("waiting", 0)
    assert len(club.start()) == count_tables(server) == 3


def test_a_stream_of_newcomers_cannot_put_the_start_off(server, monkeypatch):
    club, draw = Club(server, 1), rounds.draw

    def draw_while_someone_joins(*details):
        club.enter()
        return draw(*details)

    monkeypatch.setattr(rounds, "draw", draw_while_someone_joins)
    club.do("start")
    *in_time, late = club.players
    assert len(in_time) > 1
    assert club.seated() == sorted(player.id for player in in_time)
    assert club.standing(late)["missed"] == [1]


def test_two_servers_asked_at_once_start_one_round_and_count_it_once(postgres):
    location, clock = postgres.new_database(), Clock()
    with ThreadServer(location, 1, clock) as one, ThreadServer(location, 2, clock) as other:
        club = Club(one, 5)

        def ask(server, route="start", method="POST"):
            url = server.url + club.at(route)
            return club.organiser.http.request(method, url)

        assert ask(other, "", "GET").json()["players"] == 5
        club.enter()
        assert ask(other, "", "GET").json()["players"] == 6
        with ThreadPoolExecutor(4) as threads:
            answers = list(threads.map(ask, [one, other] * 2))
        assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
        assert count_tables(one) == 2
        assert club.seated() == sorted(player.id for player in club.players)

        ask(other, "end-round")
        ended = club.until(lambda view: view["phase"] == "between")
        for server in one, other:
            server.advance(20)
        assert ended["deals"] == 1
        assert ask(other, "", "GET").json()["standings"] == ended["standings"]


def test_a_late_resend_neither_starts_nor_ends_the_next_round(server):
    club = Club(server, 1)
    club.do("start", {"round": 1})
    club.hurry()
    assert error_of(club.send("start", {"round": 1})) == (409, "not_allowed")
    club.start()
    assert not club.do("end-round", {"round": 1})["ending"]


def test_the_organiser_can_make_the_present_round_the_last(server):
    club = Club(server, 1, rounds=3)
    club.start()
    club.hurry()
    over = club.do("settings", {"rounds": 1})
    assert (over["phase"], over["winners"]) == ("over", [club.players[0].id])


def test_one_that_is_called_off_frees_its_tables_and_has_no_winner(server):
    club = Club(server, 2)
    assert error_of(Club(server).send("start")) == (409, "no_players")
    club.start()
    club.do("call-off")
    over = club.round_ended()
    assert (over["phase"], over["called_off"], over["winners"]) == ("over", True, [])
    assert club.players[0].view()["phase"] == "over"
    assert club.send("call-off").is_success
