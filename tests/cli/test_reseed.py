"""What is dealt after a restore, when play had gone on beyond the backup."""

import subprocess

import pytest

from begum.rules import Record
from begum.rules.shuffle import commitment_to
from tests.cli.test_backup import begum
from tests.harness.daily import DAY, TODAY, begin, daily, finish_with, hold_expert
from tests.harness.players import play_until
from tests.harness.services import program
from tests.harness.tournaments import Club, on_postgresql


@pytest.fixture
def back_up(tmp_path, monkeypatch):
    """Backs a server up as its host would, and gives the function that restores it."""

    def back_up(server):
        copy, where = tmp_path / "copy", server.location
        monkeypatch.setattr("begum.cli.backup.time", type("Time", (), {"time": server.clock}))

        def restore(*options):
            server.stop()
            if "://" in where:
                subprocess.run([program("pg_restore"), "--clean", "-d", where, copy], check=True)
                begum("reseed", "--db", where)
            else:
                begum("restore", copy, "--db", where, *options)
            server.start()
            hold_expert(server)

        if "://" in where:
            subprocess.run([program("pg_dump"), "-Fc", "-f", copy, where], check=True)
        else:
            begum("backup", copy, "--db", where)
        return restore

    return back_up


def hand(number):
    return lambda view: view["number"] == number


def marks(player):
    return [each["restored"] for each in player.ok("GET", player.at("hands"))["hands"]]


def rematch(player):
    player.table_id = player.command("again")["id"]
    return player.view()["hand"]


def test_a_game_goes_on_with_its_hand_and_then_a_new_deal_that_is_proved(server, back_up):
    [player] = server.table(rules={"hands": 3, "tie": "share"})
    in_play = play_until([player], hand(2))["hand"]
    restore = back_up(server)
    seen = play_until([player], hand(3))["hand"]
    restore()

    view = player.view()
    assert view["hand"] == in_play
    promise = view["next_deal"]["commitment"]
    player.command("entropy", {"commitment": promise, "value": "a" * 32})
    assert play_until([player], hand(3))["hand"] != seen
    play_until([player])
    proof = Record.parse(player.records()[-1]).proof  # which checks it against the deal
    assert (commitment_to(proof.seed), proof.values) == (promise, ("a" * 32,))
    assert marks(player) == [False, True, True]

    rematch(player)
    play_until([player], hand(3))
    assert marks(player) == [True, False]


@pytest.mark.parametrize("options", [[], ["--keep-deals"]])
def test_a_waiting_table_and_a_rematch_are_dealt_anew_unless_deals_are_kept(
    server, back_up, options
):
    [host] = server.table(start=False)
    [player] = server.table(rules={"hands": 1, "tie": "share"})
    finished = play_until([player])["id"]
    history = player.ok("GET", "/api/me/games")
    restore = back_up(server)
    seen = [host.command("start")["hand"], rematch(player)]
    server.clock.now += DAY
    restore(*options)

    player.table_id = finished
    assert player.ok("GET", "/api/me/games") == history
    again = [host.command("start")["hand"], rematch(player)]
    assert [new == old for new, old in zip(again, seen, strict=True)] == [bool(options)] * 2


def first_cards(player):
    begin(player)
    return player.view()["hand"]


def test_a_day_that_nobody_had_begun_is_drawn_again_and_says_so(server, back_up):
    hold_expert(server)
    player = server.guest()
    before = daily(player)
    restore = back_up(server)
    seen = first_cards(player)
    restore()

    after = daily(player)
    assert (after["date"], before["restored"], after["restored"]) == (TODAY, False, True)
    assert all(after[key] != before[key] for key in ("commitment", "next_commitment"))
    assert first_cards(player) != seen


def test_a_day_with_results_ends_with_them_and_breaks_no_streak(any_server, back_up):
    server = any_server
    hold_expert(server)
    done, slow, late = (server.guest() for _ in range(3))
    finish_with(server, late, [1, 1, 1, 1])
    server.clock.now += DAY
    finish_with(server, done, [0, 1, 2, 3])
    begin(slow)
    before = daily(done)
    restore = back_up(server)
    seen = first_cards(late)
    restore()

    today, ended = daily(late), daily(done, before["date"])
    assert (today["date"], today["streak"]) == ("2027-01-17", 1)
    assert today["commitment"] != before["next_commitment"]
    assert first_cards(late) != seen
    assert daily(finish_with(server, late, [2, 2, 2, 2]))["streak"] == 2
    assert ended["result"] == before["result"]
    assert commitment_to(ended["seed"]) == before["commitment"]
    assert not slow.view()["belongs_to"]["ranked"]
    finish_with(server, slow, [0, 0, 0, 0], before["date"])
    assert daily(done, before["date"])["result"] == before["result"]


@on_postgresql
def test_no_person_is_dealt_a_rounds_seen_cards_and_all_tables_keep_the_same(any_server, back_up):
    club = Club(any_server, players=5, rounds=1, hands=3)
    ahead, behind = club.start()
    play_until(ahead, hand(2))
    restore = back_up(any_server)
    play_until(ahead, hand(3))
    seen = ahead[0].view()["hand"]
    restore()

    play_until(behind, lambda view: view["repeated"])
    assert behind[0].until(lambda view: view["decision"])["number"] == 3
    assert play_until(ahead, hand(3))["hand"] != seen
    assert club.hurry()["phase"] == "over"
    deals = [[each["deal"] for each in table[0].records()] for table in (ahead, behind)]
    assert deals[0] == deals[1]
    assert (marks(ahead[0]), marks(behind[0])) == ([False, True, True], [True] * 3)
