"""A table's views as JSON, in parts that are written once and shared.

Nothing here knows a view's fields, or what an event changes. A part is kept only while all that
was read to build it is still the same, so it cannot go stale.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple, cast

import orjson

from begum.table import Table, view

Parts = tuple[bytes, ...]  # runs of a JSON object's members


class _ReadRecorder:
    """Stands in for a table, and notes which of its fields are read."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.fields_read = {"id"}

    def __getattr__(self, name: str) -> object:
        if name in Table._fields:
            self.fields_read.add(name)
            return getattr(self._table, name)
        # A property or method runs on the recorder, so that its own reads are noted too.
        return getattr(Table, name).__get__(self)


class _Kept(NamedTuple):
    members: bytes
    read: Callable[[Table], object]  # gives the fields that the part was built from
    values: object


class ViewCache:
    __slots__ = ("_play", "_played", "_profiles", "_settled")

    def __init__(self) -> None:
        self._played: Table | None = None
        self._play = b""
        self._profiles: view.Profiles = {}
        self._settled: dict[int | None, _Kept] = {}

    def parts(self, table: Table, seat: int | None, profiles: view.Profiles, now: float) -> Parts:
        """They add up to `view.whole_view`. The first has `seq`."""
        if table is not self._played:
            self._play, self._played = _members(view.play_view(table)), table
        if profiles != self._profiles:
            self._profiles, self._settled = dict(profiles), {}
        settled = self._settled.get(seat)
        if settled is None or settled.read(table) != settled.values:
            settled = self._settled[seat] = _settle(table, seat, profiles)
        cards, clock = view.cards_view(table, seat), view.clock_view(table, now)
        return self._play, _members(clock), settled.members, _members(cards)


def _settle(table: Table, seat: int | None, profiles: view.Profiles) -> _Kept:
    recorder = _ReadRecorder(table)
    members = _members(view.settled_view(cast(Table, recorder), seat, profiles))
    read = attrgetter(*recorder.fields_read)
    return _Kept(members, read, read(table))


def _members(fields: view.Json) -> bytes:
    return orjson.dumps(fields)[1:-1]
