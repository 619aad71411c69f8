"""Latecomers, leavers, the removed, and an organiser who is gone."""

import json

from begum.features.moderation.moderator import Moderator
from begum.features.tournaments import queries, signing_in
from begum.server.features import PERSONAL_DATA
from tests.harness.members import PASSWORD, adopt, member
from tests.harness.players import error_of, play_until
from tests.harness.tournaments import Club, on_postgresql


def test_a_latecomer_plays_from_the_next_round_and_scores_one_for_a_missed_deal(server):
    club = Club(server, 4, rules={"players": 3}, hands=2)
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


def test_someone_who_stays_away_is_left_out_until_they_look_again(server):
    club = Club(server, 2, rounds=4, timer=15)
    stayer, sleeper = club.players
    club.start()
    while not _is_away(club, sleeper):
        server.advance(10)
        stayer.view()
    for seated in [stayer.id, sleeper.id], [stayer.id]:
        club.hurry()
        club.do("start")
        assert club.seated() == sorted(seated)
    club.hurry()
    club.view(sleeper)
    club.do("start")
    assert (sleeper.id in club.seated(), club.standing(sleeper)["missed"]) == (True, [3])


def test_a_table_to_which_nobody_comes_finishes_by_its_timers(server):
    club = Club(server, 1, timer=15)
    club.do("start")
    club.until(lambda view: server.advance(10) or view["phase"] == "between")
    assert club.standing(club.players[0])["status"] == "away"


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


@on_postgresql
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


def test_a_banned_player_loses_their_place_and_holds_nobody_up(server):
    club = Club(server, 2)
    ((stayer, cheat),) = club.start()
    moderator = Moderator(server.database, PERSONAL_DATA, server.clock)
    moderator.ban(moderator.find(cheat.id))
    server.advance(1)
    between = club.play([[stayer]])
    assert ([row["id"] for row in between["standings"]], between["players"]) == ([stayer.id], 1)
    assert "Player 1" not in json.dumps([between, stayer.ok("GET", club.at("rounds/1"))])
    club.do("start")
    assert club.seated() == [stayer.id]


def _sign_in(guest, name):
    adopt(guest, guest.ok("POST", "/api/account/sign-in", {"name": name, "password": PASSWORD}))


@on_postgresql
def test_a_guest_who_signs_in_keeps_the_room_their_score_and_their_seat(any_server):
    account, club = member(any_server, "Asha"), Club(any_server, 1)
    asha = club.organiser
    club.do("join")
    club.start()
    club.hurry()
    club.start()
    before, asha.table_id = club.standing(asha), club.view()["table"]
    hand = asha.view()["hand"]

    _sign_in(asha, "Asha")
    assert club.standing(account) == before | {"id": account.id, "name": "Asha"}
    view = club.view(account)
    assert (view["is_organiser"], view["table"], view["players"]) == (True, asha.table_id, 2)
    assert asha.view()["hand"] == hand
    asha.move(asha.my_turn())
    over = club.hurry()
    assert (len(over["standings"]), over["me"]["missed"]) == (2, [])


def test_a_view_is_whole_though_a_guest_signs_in_while_it_is_read(server, monkeypatch):
    club, account, read_entries = Club(server, 1), server.guest(), queries._entries
    club.start()

    def sign_in_first(connection, code):
        signing_in._move(connection, code, club.players[0].id, account.id)
        return read_entries(connection, code)

    with monkeypatch.context() as patch:
        patch.setattr(queries, "_entries", sign_in_first)
        state = server.database.transact(queries.load, club.id)
    assert [(row.entry.person, row.missed) for row in state.standings] == [(account.id, [])]


def test_a_guest_leaves_on_signing_in_to_an_account_that_plays_too(server):
    account, club = member(server, "Asha"), Club(server, 1)
    club.do("join", by=account)
    ((guest,),) = club.start()
    guest_id, seat = guest.id, club.view(account)["seat"]
    _sign_in(guest, "Asha")
    assert guest.view()["seat"] == seat
    statuses = {row["id"]: row["status"] for row in club.play([[guest]])["standings"]}
    assert statuses == {account.id: "playing", guest_id: "left"}


def test_signing_in_does_not_undo_a_removal_or_move_an_accounts_tournament(server):
    member(server, "Asha")
    club = Club(server, 1, organiser=member(server, "Ravi"))
    (rude,) = club.players
    club.do("remove", {"person": rude.id})
    for player in rude, club.organiser:
        _sign_in(player, "Asha")
    assert error_of(club.send("join", by=rude)) == (403, "removed")
    assert club.view()["organiser"]["name"] == "Ravi"
