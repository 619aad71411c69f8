from contextlib import suppress

import pytest

from begum.rules import Hand, RuleError, Rules
from begum.table import Refusal, Table, moves
from begum.table.events.play import BY_TIMER, Moved, TookBack
from begum.table.reading import read_on
from tests.harness.tables import Room
from tests.play.test_view_cache import any_command


def numbered(room):
    return [(seq, at, event) for seq, (at, event) in enumerate(room.log, 1)]


def read(table, log):
    *_, last = read_on(table, log)
    return last


@pytest.mark.parametrize(("people", "players"), [(1, 4), (2, 3), (4, 4), (3, 5)])
def test_any_stretch_of_a_log_adds_up_to_the_table_that_wrote_it(people, players):
    room = Room(people, Rules(players=players, hands=7), timer=30 if people > 1 else None)
    tables = [Table(room.table.id)]
    while room.table.hand and len(room.log) < 900:
        room.now += room.chance.choice([1] * 9 + [40])
        with suppress(Refusal, RuleError):
            if room.chance.random() < 0.9:
                room.step()
            elif people == 1:
                room.do(moves.take_back, "north")
            else:
                room.do(*any_command(room))
        tables.append(room.table)
    log = numbered(room)
    assert len(room.table.sheet) > 3
    assert any(
        isinstance(event, TookBack) or (isinstance(event, Moved) and event.by == BY_TIMER)
        for _, _, event in log[:200]
    )
    for first in tables[:200:40]:
        for last in (*tables[200::70], room.table):
            assert read(first, log[first.seq : last.seq]) == last


def test_only_the_last_finished_hand_is_played_again(monkeypatch):
    room, plays, play = Room(1, Rules(hands=6, tie="share")), [], Hand.play
    room.play_until()
    monkeypatch.setattr(Hand, "play", lambda hand, card: plays.append(card) or play(hand, card))
    assert read(Table(room.table.id), numbered(room)) == room.table
    assert len(plays) == 52
