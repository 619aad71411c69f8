"""Tournaments that run by themselves, the lobby's list of them, and clearing away."""

import httpx

from begum.features.moderation.moderator import Moderator
from begum.server.features import PERSONAL_DATA
from tests.harness.players import error_of
from tests.harness.tournaments import Club, on_postgresql

HOUR, DAY = 3600, 24 * 3600


def scheduled(server, players=0, within=HOUR, **settings):
    starts_at = (server.clock.now + within) * 1000
    return Club(server, players, starts_at=starts_at, listed=True, **settings)


def in_lobby(player):
    return [listing["id"] for listing in player.ok("GET", "/api/lobby")["tournaments"]]


@on_postgresql
def test_it_seats_those_who_came_pauses_and_ends_a_slow_round(any_server):
    server, club = any_server, scheduled(any_server, 3, pause=30, timer=60)
    punctual, late, no_show = club.players
    server.advance(HOUR - 100)
    assert club.view(punctual)["phase"] == "waiting"
    server.advance(100)
    assert club.seated() == [punctual.id]

    assert club.view(late)["me"]["status"] == "playing"
    between = club.hurry()
    assert between["starts_at"] == (server.clock.now + 30) * 1000
    server.advance(29)
    assert club.view()["round"] == 1
    server.advance(1)
    assert club.seated() == sorted([punctual.id, late.id])
    assert in_lobby(no_show) == [club.id]

    assert club.view()["ends_at"] == (server.clock.now + 600) * 1000
    server.advance(600)
    assert club.round_ended()["phase"] == "over"
    assert server.services.tables.live[club.view(late)["table"]].table.is_hurried
    assert (club.standing(no_show), in_lobby(no_show)) == (None, [])


def test_it_waits_five_minutes_for_someone_and_is_then_called_off(server):
    deserted, saved = scheduled(server, 1), scheduled(server, 1)
    server.advance(HOUR + 299)
    assert deserted.view()["phase"] == "waiting"
    saved.view(saved.players[0])
    server.advance(1)
    assert (deserted.view()["phase"], deserted.view()["called_off"]) == ("over", True)
    assert saved.view()["phase"] == "playing"


def test_an_organiser_who_starts_early_seats_everyone_who_has_joined(server):
    club = scheduled(server, 2)
    server.advance(HOUR / 2)
    club.do("start")
    assert len(club.seated()) == 2


def test_a_start_that_fell_in_an_outage_waits_for_the_phones_to_come_back(server):
    club = scheduled(server, 2)
    server.restart(downtime=2 * HOUR)
    for player in club.players:
        assert club.view(player)["phase"] == "waiting"
        server.advance(10)
    assert len(club.seated()) == 2


def test_the_lobby_lists_the_soonest_and_no_more_than_two_of_one_organiser(server):
    Club(server)
    later = scheduled(server, within=5 * HOUR)
    busy = server.guest()
    theirs = [scheduled(server, within=hours * HOUR, organiser=busy).id for hours in (1, 2, 3)]
    reader = server.guest()
    assert in_lobby(reader) == [*theirs[:2], later.id]
    reader.ok("PUT", f"/api/me/blocks/{busy.id}")
    assert in_lobby(reader) == [later.id]


def test_a_report_quotes_the_name_and_a_ban_takes_it_down(server):
    club, reader = scheduled(server, name="Something rude"), server.guest()
    club.do("report", {"reason": "name"}, reader)
    moderator = Moderator(server.database, PERSONAL_DATA, server.clock)
    (report,) = moderator.reports()
    assert (report.person_id, report.said) == (club.organiser.id, ["[tournament] Something rude"])
    moderator.ban(moderator.find(report.person_id))
    assert in_lobby(reader) == []
    server.advance(1)
    assert (club.view(reader)["name"], club.view(reader)["called_off"]) == (None, True)


def test_a_forgotten_one_is_closed_and_one_that_was_never_played_is_deleted(server):
    unplayed, half_played = Club(server, 1), Club(server, 1)
    half_played.start()
    half_played.hurry()
    server.advance(31 * DAY)
    assert unplayed.view()["called_off"]
    server.advance(31 * DAY)
    assert error_of(httpx.get(server.url + unplayed.at())) == (404, "no_tournament")
    assert half_played.view()["winners"] == [half_played.players[0].id]


def test_a_start_is_read_in_iso_8601_too(server):
    for typed in "2027-01-15T14:30+05:30", "2027-01-15T09:00:00.000Z":
        assert Club(server, starts_at=typed).view()["starts_at"] == (server.clock.now + HOUR) * 1000
