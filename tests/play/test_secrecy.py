"""Reads every byte that one seat, and one watcher, is sent during a game."""

import json
import re
from contextlib import ExitStack

import pytest
from websockets.exceptions import InvalidStatus

from begum import Record
from begum.rules import names
from tests.harness.players import error_of, first_choice, play_until

CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


def may_know(record, seat, view):
    """Worked out from the finished record alone, not from what the view claims to be mine."""
    hand = record.hand
    known = names(hand.plays[: len(view["plays"])])
    assert view["plays"] == known
    if seat is not None:
        known += names(
            hand.dealt[seat] + (hand.received(seat) if view["phase"] == "playing" else ())
        )
    return set(known)


def check(view, answers, seat, records):
    previous = view.pop("previous")
    assert previous is None or view["phase"] == "over" or previous["number"] == view["number"] - 1
    if previous:
        assert set(CARD.findall(json.dumps(previous))) == set(previous["plays"])
    text = json.dumps([view, answers])
    in_play = view["phase"] in ("passing", "playing")
    known = may_know(records[view["number"] - 1], seat, view) if in_play else set()
    assert set(CARD.findall(text)) <= known
    assert not any(record.proof.seed in text + json.dumps(previous) for record in records)


@pytest.mark.parametrize("rules", [{"hands": 4}, {"hands": 1, "players": 5}], ids=str)
def test_a_seat_is_sent_no_card_that_it_may_not_know(server, rules):
    players = server.table(3, rules | {"tie": "share"}, start=False, watchers=True)
    spy, watcher, pried = players[1], server.guest(), []
    watcher.table_id = spy.table_id

    def pry(view):
        """On each of its turns, the spy also tries every other way of getting an answer."""
        if view["seat"] == 1:
            wrong = spy.move_for(view, {"pass": view["hand"][:2]})
            answers = [spy.send("moves", wrong).text, spy.send("take-back").text]
            answers += [
                spy.http.get(path).text for path in (spy.at("invitation"), "/api/me/tables")
            ]
            assert len(spy.records()) == view["number"] - 1
            pried.append((spy.view(), answers))
        return first_choice(view)

    with ExitStack() as stack:
        sockets = {
            1: stack.enter_context(spy.connect()),
            None: stack.enter_context(watcher.connect()),
        }
        players[0].command("start")
        play_until(players, choose=pry)
        for socket in sockets.values():
            socket.until(lambda view: view["phase"] == "over")
    records = [Record.parse(fields) for fields in spy.records()]
    for seat, socket in sockets.items():
        assert len(socket.heard) > 20 * len(records)
        for view in socket.heard:
            check(view, [], seat, records)
    for view, answers in pried:
        check(view, answers, 1, records)


def test_a_stranger_learns_only_enough_to_decide_to_join(server):
    (player,) = server.table()
    stranger = server.guest()
    stranger.table_id = player.table_id
    for route in ("", "record"):
        assert error_of(stranger.http.get(stranger.at(route))) == (403, "not_seated")
    with pytest.raises(InvalidStatus, match="403"):
        stranger.connect()
    invitation = stranger.http.get(stranger.at("invitation")).text
    assert "Guest 0" in invitation
    assert not CARD.search(invitation)


def test_a_watcher_is_sent_away_when_the_host_closes_the_table(server):
    (host,) = server.table(watchers=True)
    watcher = server.guest()
    watcher.table_id = host.table_id
    with watcher.connect() as socket:
        assert socket.receive()["seat"] is None
        assert socket.ask({"type": "move", **host.move_for(host.view())})["error"] == "not_seated"
        host.command("settings", {"watchers": False})
        assert socket.next("refused")["error"] == "not_seated"
