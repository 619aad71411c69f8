"""The list of public tables, without those that everyone has walked away from."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from begum.features.lobby import queries as lobby
from begum.features.lobby.queries import PublicTable
from begum.features.matchmaking.service import Matchmaker
from begum.features.tournaments.service import Tournaments
from begum.people import blocks
from begum.play.live_table import LiveTable
from begum.play.services import Services
from begum.rules import RuleError, Rules
from begum.table import Phase, kinds

Json = dict[str, object]

_SHOWN = 30  # of each kind
_READ = 100
_RENEWED_EVERY = 15  # seconds
_OPEN_FOR = 90  # the store notes a table's changes only once a minute
_PLAYING_FOR = 200
_BUSY_LOOKS = 10  # in a second


class _Listed(NamedTuple):
    """The lobby before anyone's blocks."""

    open: list[PublicTable]
    playing: list[PublicTable]
    waiting: dict[str, int]
    tournaments: list[Json]


class Lobby:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        self._clock = services.clock
        self._matchmaker = services.get(Matchmaker)
        self._tournaments = services.get(Tournaments)
        services.background.every(_RENEWED_EVERY, self._keep_attended_tables_listed)
        self._kept: _Listed | None = None
        self._looks = 0  # in this second
        self._was_busy = False
        services.background.every(1, self._begin_second)

    async def look(self, person: str | None) -> Json:
        listed = await self._listed()
        shunned: set[str] = set()
        if person and (listed.open or listed.playing):
            shunned = await self._database.read(blocks.either_way, person)
        tournaments = listed.tournaments
        if person and tournaments:
            tournaments = await self._tournaments.listed(person)
        return {
            "waiting": listed.waiting,
            "tournaments": tournaments,
            "open": _shown(listed.open, person, shunned, "empty"),
            "playing": _shown(listed.playing, person, shunned, "bot"),
        }

    async def _listed(self) -> _Listed:
        """A busy lobby is read once a second, and a quiet one for each look."""
        self._looks += 1
        if self._kept and (self._was_busy or self._looks > _BUSY_LOOKS):
            return self._kept
        tables = await self._database.read(_tables, self._clock())
        waiting = await self._matchmaker.count_waiting()
        self._kept = _Listed(*tables, waiting, await self._tournaments.listed(None))
        return self._kept

    async def _begin_second(self) -> None:
        self._kept, self._was_busy, self._looks = None, self._looks > _BUSY_LOOKS, 0

    async def _keep_attended_tables_listed(self) -> None:
        now = self._clock()
        ids = [table_id for table_id, live in self._tables.live.items() if _is_inviting(live, now)]
        if ids:
            await self._database.write(lobby.keep_listed, ids, now)


def _is_inviting(live: LiveTable, now: float) -> bool:
    table = live.table
    if not kinds.may_join(table) or kinds.kind_of(table) is not kinds.Kind.PUBLIC:
        return False
    has_socket = any(listener.person in table.seniority for listener in live.listeners)
    return has_socket or max(live.last_seen.values(), default=0) > now - _RENEWED_EVERY


def _tables(connection: Connection, now: float) -> tuple[list[PublicTable], list[PublicTable]]:
    waiting = lobby.public_tables(connection, Phase.WAITING.value, now - _OPEN_FOR, _READ)
    playing = lobby.public_tables(connection, Phase.PLAYING.value, now - _PLAYING_FOR, _READ)
    return [table for table in waiting if not table.rated], playing


def _shown(
    tables: list[PublicTable], person: str | None, shunned: set[str], empty: str
) -> list[Json]:
    entries: list[Json] = []
    seen: set[str] = set()
    for table in sorted(tables, key=lambda table: (table.opened_at, table.id), reverse=True):
        people = {sitter.id for sitter in table.seated.values()}
        # Only someone's newest table is listed, so that one person cannot fill the lobby.
        if len(entries) < _SHOWN and people - seen and not people & shunned:
            with suppress(RuleError):  # a newer server knows more rules
                entries.append(_entry(table, person, empty))
                seen |= people
    return entries[::-1]


@lru_cache(maxsize=4 * _READ)
def _seats(rules: str) -> range:
    return Rules.parse(orjson.loads(rules)).seats


def _entry(table: PublicTable, person: str | None, empty: str) -> Json:
    rules = orjson.loads(table.rules)
    sitters = [table.seated.get(seat) for seat in _seats(table.rules)]
    return {
        "id": table.id,
        "rules": rules,
        "rated": table.rated,
        "drop_in": table.drop_in,
        "seats": [
            {"kind": "person" if sitter else empty, "name": sitter and sitter.name}
            for sitter in sitters
        ],
        "free": sitters.count(None) if empty == "empty" else 0,
        "seat": next((seat for seat, one in table.seated.items() if one.id == person), None),
    }
