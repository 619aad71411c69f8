"""What a socket is sent adds up to the view built afresh, whatever happens at the table."""

import asyncio
from contextlib import suppress
from random import Random
from types import SimpleNamespace

import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from begum.infra.budgets import keys_of
from begum.play.connection import Connection
from begum.play.live_table import LiveTable
from begum.play.view_cache import ViewCache
from begum.rules import RuleError
from begum.table import (
    Refusal,
    attendance,
    dealing,
    kinds,
    latecomers,
    moves,
    rematch,
    seating,
    turns,
    view,
)
from tests.harness.hands import rule_sets, seeds
from tests.harness.tables import PEOPLE, Room

EVERYONE = (*PEOPLE, "latecomer")


def as_json(fields):
    return orjson.loads(orjson.dumps(fields))


def any_command(room):
    """Mostly one that the table allows, by someone who may give it."""
    table, chance = room.table, room.chance
    person, host, seat = chance.choice(EVERYONE), table.host, chance.choice(table.rules.seats)
    commitment = table.next_deal.commitment if table.next_deal else ""
    return chance.choice(
        [
            (seating.join, person),
            (latecomers.ask, person),
            (latecomers.admit, host, person, None),
            (seating.start, host),
            (seating.swap, host, seat, 0),
            (seating.remove, host, seat),
            (seating.choose_bot, host, seat, "hard"),
            (seating.change_settings, host, {"timer": chance.choice([None, 15])}),
            (seating.change_settings, host, {"hints": chance.random() < 0.5}),
            (attendance.leave, person),
            (attendance.resume, person),
            (attendance.give_up, person),
            (attendance.note_the_gone, {person: 0}),
            (attendance.cover, host, seat, {}),
            (seating.change_settings, host, {"wait": chance.random() < 0.5}),
            (dealing.give_value, person, commitment, chance.randbytes(16).hex()),
            (moves.take_back, person),
            (turns.keep_time, room.now),
            (rematch.open_rematch, person),
        ]
    )


class Reader:
    """Takes a connection's messages, and lays each view over the last, as a page does."""

    def __init__(self, room, live, person, is_brief):
        self.person, self.is_brief, self.view = person, is_brief, {}
        self.is_congested, self.on_drain = False, lambda: None
        services = SimpleNamespace(clock=lambda: room.now)
        self.connection = Connection(services, live, person, "", self, is_brief, keys_of(None, ""))
        live.listeners.append(self.connection)

    def write(self, messages):
        for message in messages:
            self.view = (self.view if self.is_brief else {}) | orjson.loads(message)


async def check_a_game(seed, rules, people):
    room = Room(people, rules, start=False, seed=seed, watchers=True)
    live, chance = LiveTable(room.table.id, room.now), Random(seed)
    readers = [Reader(room, live, person, person != "east") for person in EVERYONE]
    for step in range(200):
        room.now += chance.choice([0.5, 0.5, 0.5, 40])
        with suppress(Refusal, RuleError):
            if room.table.hand and chance.random() < 0.8:
                room.step()
            else:
                room.do(*any_command(room))
        if chance.random() < 0.05:
            live.profiles[chance.choice(EVERYONE)] = view.Profile(f"Name {step}", f"{step}")
        for reader in readers:
            reader.is_congested = chance.random() < 0.2  # and so it misses this view
        live.advance(table := room.table)
        await asyncio.sleep(0)
        for reader in readers:
            seat = table.seat_of(reader.person)
            if seat is None and not kinds.may_watch(table):
                reader.on_drain = None
            if reader.on_drain and not reader.is_congested:
                fresh = view.whole_view(table, seat, live.profiles, room.now)
                assert reader.view == {"type": "view", **as_json(fresh)}


@settings(max_examples=25)
@given(seeds, rule_sets, st.integers(1, 3))
def test_what_a_socket_is_sent_adds_up_to_the_whole_view(seed, rules, people):
    asyncio.run(check_a_game(seed, rules, people))


@pytest.mark.parametrize(
    "new_field",
    [
        lambda table: table.seq,
        lambda table: table.hand and len(table.hand.plays),
        lambda table: table.deciders,
        lambda table: table.decision(0),
        lambda table: table.asked_seq if table.number > 1 else None,
    ],
    ids=["field", "nested", "property", "method", "read only later"],
)
def test_a_field_that_moves_change_is_fresh_even_in_the_settled_part(monkeypatch, new_field):
    monkeypatch.setattr(view, "settled_view", lambda table, *_: {"new": new_field(table)})
    room, cache = Room(4), ViewCache()
    for _ in range(70):
        room.step()
        sent = orjson.loads(b"{%b}" % b",".join(cache.parts(room.table, 0, {}, room.now)))
        assert sent["new"] == new_field(room.table)
    assert room.table.number > 1


def test_the_settled_part_is_built_once_for_all_the_cards_of_a_hand(monkeypatch):
    built, build = [], view.settled_view
    monkeypatch.setattr(view, "settled_view", lambda *given: built.append(1) or build(*given))
    room, cache = Room(4, timer=15), ViewCache()
    room.play_until(lambda table: table.hand.tricks)
    for _ in range(20):
        room.step()
        cache.parts(room.table, 0, {}, room.now)
    assert len(built) == 1


def test_no_field_is_in_two_parts():
    room = Room(2)
    for seat in (0, None):
        parts = ViewCache().parts(room.table, seat, {}, room.now)
        assert sum(len(orjson.loads(b"{%b}" % part)) for part in parts) == len(room.view(seat))
