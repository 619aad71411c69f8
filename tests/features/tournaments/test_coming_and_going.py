"""Latecomers, leavers, the removed, and an organiser who is gone."""

import json

from tests.harness.players import error_of, play_until
from tests.harness.tournaments import Club


def test_a_latecomer_plays_from_the_next_round_and_scores_one_for_a_missed_deal(server):
    club = Club(server, 5, hands=2)
    club.start()
    late = club.enter()
    assert club.view(late)["table"] is None
    club.hurry()
    assert (club.standing(late)["score"], club.standing(late)["missed"]) == (2, [1])
    club.start()
    assert late.id in club.seated()
    assert error_of(club.send("join", by=server.guest())) == (409, "tournament_closed")


def test_a_leaver_holds_nobody_up_is_not_seated_again_and_can_come_back(server):
    club = Club(server, 3, rounds=3)
    stayer, leaver, leaves_table = club.players
    club.start()
    assert club.do("leave", by=leaver)["me"]["status"] == "left"
    leaves_table.command("leave")
    club.play([[stayer]])
    assert club.view(leaves_table)["me"]["status"] == "left"

    club.start()
    assert club.seated() == [stayer.id]
    club.do("join", by=leaver)
    club.hurry()
    club.start()
    assert club.seated() == sorted([stayer.id, leaver.id])
    assert club.standing(leaver)["missed"] == [2]


def test_joining_again_takes_the_seat_back_from_the_bot(server):
    club = Club(server, 2)
    ((player, _),) = club.start()
    seat = club.do("leave", by=player)["seat"]
    assert player.view()["seats"][seat]["left"]
    assert club.do("join", by=player)["me"]["status"] == "playing"
    assert not player.view()["seats"][seat]["left"]


def test_nobody_waits_twice_for_someone_whose_phone_went_dark(server):
    club = Club(server, 2, timer=60)
    ((stayer, sleeper),) = club.start()
    with stayer.connect():
        for _ in range(2):
            server.advance(20)
            stayer.view()
            if not _is_away(club, sleeper):
                club.view(sleeper)  # looking at the standings is not being at the table
        server.advance(1)
        assert _is_away(club, sleeper)
        club.play([[stayer]])
    assert club.standing(sleeper)["status"] == "away"

    stayer.table_id = club.do("start") and club.view(stayer)["table"]
    assert _is_away(club, sleeper)
    play_until([stayer], lambda view: view["phase"] == "playing")
    back = club.view(sleeper)
    sleeper.table_id = back["table"]
    sleeper.view()
    assert (back["me"]["status"], _is_away(club, sleeper)) == ("playing", False)


def _is_away(club, player):
    (table,) = club.organiser.ok("GET", club.at("room"))["tables"]
    return next(seat["away"] for seat in table["seats"] if seat["id"] == player.id)


def test_removal_takes_the_seat_and_lasts_until_the_organiser_undoes_it(server):
    club = Club(server, 2)
    stayer, rude = club.players
    club.start()
    assert error_of(club.send("remove", {"person": stayer.id}, rude)) == (403, "not_organiser")
    assert error_of(club.send("remove", {"person": "nobody"})) == (404, "no_person")
    for _ in range(2):
        assert "Player 1" not in json.dumps(club.do("remove", {"person": rude.id}))
    club.do("leave", by=rude)
    assert error_of(club.send("join", by=rude)) == (403, "removed")
    assert error_of(rude.send("resume")) == (403, "not_seated")
    assert (club.view(rude)["table"], club.view(rude)["me"]["status"]) == (None, "removed")
    assert rude.ok("GET", "/api/me/tournaments") == {"tournaments": []}

    club.play([[stayer]])
    club.do("readmit", {"person": rude.id})
    assert club.standing(rude)["missed"] == [1]


def test_the_organiser_can_close_the_door_to_new_players(server):
    club, blocked = Club(server, 1), server.guest()
    club.organiser.ok("PUT", f"/api/me/blocks/{blocked.id}")
    assert error_of(club.send("join", by=blocked)) == (403, "removed")
    assert not club.do("settings", {"open": False})["may_join"]
    assert error_of(club.send("join", by=server.guest())) == (409, "tournament_closed")
    assert club.send("join", by=club.players[0]).is_success


def test_most_of_the_players_can_go_on_without_an_organiser_who_has_vanished(server):
    club = Club(server, 3)
    first, second, _ = club.players
    club.start()
    club.hurry()
    assert error_of(club.send("ready", by=first)) == (409, "not_allowed")
    server.advance(300)
    for _ in range(2):
        assert club.do("ready", by=first)["ready"] == {"count": 1, "needed": 2, "mine": True}
    assert error_of(club.send("ready", by=server.guest())) == (409, "not_allowed")
    assert club.do("ready", by=second)["round"] == 2


def test_it_runs_by_itself_once_its_organiser_is_deleted(any_server):
    club = Club(any_server, 1)
    unstarted = Club(any_server, organiser=club.organiser)
    club.start()
    club.hurry()
    club.organiser.ok("POST", "/api/me/delete")
    any_server.advance(60)
    view = club.view(club.players[0])
    assert (view["round"], view["name"], view["organiser"]) == (2, None, None)
    assert unstarted.view(club.players[0])["called_off"]


def test_a_player_downloads_their_tournaments_and_leaves_no_name_behind(any_server):
    club = Club(any_server, 2)
    stayer, gone = club.players
    club.start()
    (listing,) = gone.ok("GET", "/api/me/tournaments")["tournaments"]
    assert (listing["table"], listing["joined"], listing["players"]) == (gone.table_id, True, 2)
    club.hurry()
    before = club.standing(gone)
    (mine,) = gone.ok("GET", "/api/me/data")["tournaments"]
    assert (mine["name"], mine["tables"]) == ("Club night", [gone.table_id])
    assert (mine["score"], mine["place"]) == (before["score"], before["place"])

    gone.ok("POST", "/api/me/delete")
    any_server.advance(1)
    assert club.standing(gone) == before | {"name": None, "status": "left"}
    club.do("start")
    assert club.seated() == [stayer.id]
