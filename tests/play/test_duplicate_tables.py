"""The daily deals and a round's tables, on a server."""

from begum.table import duplicate
from tests.harness.duplicate import ROUND, command, seat_at, today
from tests.harness.players import error_of, play_until


def test_a_round_is_opened_to_all_when_its_last_table_has_finished(server):
    quick, slow, stranger = server.guest(), server.guest(), server.guest()
    stranger.table_id = seat_at(server, ROUND, [quick], hands=2)
    seat_at(server, ROUND, [slow], hands=2)
    assert quick.view()["hand"] == slow.view()["hand"]
    assert play_until([quick])["number"] == 2
    assert error_of(stranger.http.get(stranger.at())) == (403, "not_seated")
    assert error_of(quick.send("share", {"number": 1})) == (403, "sealed")

    command(server, slow.table_id, duplicate.hurry)
    assert slow.until(lambda view: view["phase"] == "over")["hurried"]
    assert stranger.view()["seat"] is None
    assert [hand["deal"] for hand in stranger.records()] == [h["deal"] for h in slow.records()]
    assert quick.send("share", {"number": 1}).is_success


def test_a_days_game_outlasts_a_restart(server):
    player = server.guest()
    seat_at(server, today(server), [player])
    server.restart()
    assert play_until([player])["kind"] == "daily"
