"""The daily deals and a round's tables, on a server."""

import pytest

from begum.features.abandoned.service import sweep_abandoned
from begum.rules import STANDARD, Direction, Position, Proof, Record, names
from begum.table import duplicate
from tests.harness import device_games
from tests.harness.coaching import as_file, poll, record, upload
from tests.harness.duplicate import ROUND, SEEDS, command, seat_at, today
from tests.harness.members import past_games, sign_up, stats
from tests.harness.players import attempts, error_of, play_until
from tests.harness.servers import ThreadServer

SEALED = (403, "sealed")
DAY = 24 * 3600


def is_over(view):
    return view["phase"] == "over"


def test_a_round_is_opened_to_all_when_its_last_table_has_finished(any_server):
    server = any_server
    quick, slow, stranger = server.guest(), server.guest(), server.guest()
    stranger.table_id = seat_at(server, ROUND, [quick])
    seat_at(server, ROUND, [slow])
    play_until([quick])
    assert error_of(stranger.http.get(stranger.at())) == (403, "not_seated")
    assert error_of(quick.send("share", {"number": 1})) == SEALED
    assert error_of(quick.http.post("/api/replays", content=as_file(*quick.records()))) == SEALED
    assert not quick.ok("GET", quick.at("hands"))["may_share"]

    command(server, slow.table_id, duplicate.hurry)
    assert slow.until(is_over)["hurried"]
    assert stranger.view()["seat"] is None
    assert stranger.records()[0]["deal"] == slow.records()[0]["deal"]
    assert error_of(stranger.send("share", {"number": 1})) == (403, "not_seated")
    assert upload(quick, *quick.records())
    link = quick.command("share", {"number": 1})["id"]
    assert stranger.ok("GET", f"/api/replays/{link}")["hands"]


def test_a_days_hand_is_shared_once_it_has_turned_but_not_with_those_still_at_it(any_server):
    server = any_server
    early, late, stranger = server.guest(), server.guest(), server.guest()
    for player in (early, late):
        seat_at(server, today(server), [player], hands=2)
    play_until([early], lambda view: view["number"] == 2)
    server.advance(3599)
    assert error_of(early.send("share", {"number": 1})) == SEALED
    server.advance(1)
    link = f"/api/replays/{early.command('share', {'number': 1})['id']}"
    assert early.ok("GET", link)["hands"] and stranger.ok("GET", link)["hands"]

    late.command("leave")
    assert error_of(late.http.get(link)) == SEALED
    assert error_of(late.http.post(f"{link}/review", json={"seat": 1})) == SEALED
    play_until([late], lambda view: view["number"] == 2)
    assert late.ok("GET", link)["hands"]


def test_a_copy_of_a_sealed_deal_is_sealed_too(server):
    player = server.guest()
    seat_at(server, today(server), [player])
    play_until([player])
    (hand,) = player.records()
    assert upload(player, record())
    on_device = device_games.send(player, [Record.parse(hand)])["id"]
    practice = {"record": hand | {"plays": []}, "seat": 1, "bots": "easy"}
    player.table_id = practised = player.ok("POST", "/api/practice", practice)["id"]
    assert error_of(player.send("handover")) == SEALED
    assert error_of(player.send("settings", {"watchers": True})) == (409, "not_allowed")
    play_until([player])
    assert error_of(player.send("handover")) == SEALED

    def shares():
        paths = (f"/api/tables/{table}/share" for table in (on_device, practised))
        return [player.http.post(path, json={"number": 1}).status_code for path in paths]

    assert shares() == [403, 403]
    server.advance(3600)
    assert shares() == [200, 200]


def position(seat, seed=SEEDS[0]):
    dealt = Proof(seed).deal(STANDARD)[seat]
    return Position(STANDARD, 1, (0,) * 4, Direction.LEFT, seat, dealt).to_json()


def test_the_coach_does_not_help_elsewhere_with_the_cards_in_play(server, analyst):
    player = server.guest()
    table_id = seat_at(server, today(server), [player])
    assert error_of(player.send("hint")) == (403, "hints_off")
    player.command("leave")
    refused, mine = (403, "in_duplicate_game"), position(0)
    nearly = mine | {"dealt": mine["dealt"][1:] + position(1)["dealt"][:1], "seat": 2}

    def hint(asked):
        return player.http.post("/api/coach/hint", json={"position": asked})

    assert error_of(hint(mine)) == error_of(hint(nearly)) == refused
    deal = [names(holding) for holding in Proof(SEEDS[0]).deal(STANDARD)]
    copy = {"pass": "none", "deal": deal, "plays": []}
    player.table_id = player.ok("POST", "/api/practice", {"record": copy, "seat": 0})["id"]
    player.my_turn()
    assert error_of(player.send("hint")) == refused
    theirs = upload(server.guest(), copy)
    assert error_of(player.http.post(f"{theirs}/review", json={"seat": 0})) == refused
    # A refusal must not confirm a guess at another seat's cards.
    assert hint(position(1)).is_success

    player.table_id = table_id
    play_until([player])
    assert hint(mine).is_success


def test_a_review_goes_by_points_and_its_mistakes_are_found_again(server, analyst):
    player = server.guest()
    seat_at(server, today(server), [player])
    play_until([player])
    verdicts = poll(player, player.at())["review"]["decisions"]
    assert {verdict["measure"] for verdict in verdicts} == {"points"}
    assert player.ok("GET", "/api/me/mistakes")["hands"] == 1


def test_the_bots_answer_alike_on_another_server_and_through_a_restart(server, tmp_path):
    player = server.guest()
    seat_at(server, today(server), [player], hands=2, bots="hard")
    play_until([player])
    with ThreadServer(tmp_path / "other.db", seed=2) as other:
        twin = other.guest()
        seat_at(other, today(other), [twin], hands=2, bots="hard")
        play_until([twin], lambda view: len(view["plays"]) > 9)
        twin.command("leave")
        other.restart(downtime=DAY)
        play_until([twin])
        assert twin.records() == player.records()


def test_it_is_a_past_game_and_moves_no_rating(server):
    players = [server.guest(), server.guest()]
    for player, name in zip(players, ("Asha", "Ravi"), strict=True):
        sign_up(player, name)
    seat_at(server, ROUND, players, timer=30)
    play_until(players)
    (game,) = past_games(players[0])
    assert (game["rated"], game["belongs_to"]["round"]) == (False, 1)
    assert stats(players[0])["rating"]["games"] == 0


@pytest.mark.parametrize("how", ["deleted", "removed"])
def test_a_round_ends_without_its_last_player(server, how):
    gone, stranger = server.guest(), server.guest()
    stranger.table_id = seat_at(server, ROUND, [gone], timer=30)
    if how == "deleted":
        gone.ok("POST", "/api/me/delete", {})
    else:
        with gone.connect() as socket:
            command(server, gone.table_id, duplicate.dismiss, gone.id)
            assert socket.next("refused")["error"] == "not_seated"
    assert any(stranger.ok("GET", stranger.at("invitation"))["may_watch"] for _ in attempts())
    assert len(stranger.records()) == 1


def test_clearing_abandoned_games_takes_a_days_but_no_table_from_a_round(server):
    daily, seated = server.guest(), server.guest()
    seat_at(server, today(server), [daily])
    seat_at(server, ROUND, [seated], timer=30)
    for player in (daily, seated):
        player.until(lambda view: all(view["has_passed"][1:]))
    sweep_abandoned(server.services, days=1)
    server.advance(2 * DAY)
    assert error_of(daily.http.get(daily.at())) == (404, "no_table")
    assert seated.view()["kind"] == "tournament"
