"""The list of public tables, without those that everyone has walked away from."""

from contextlib import suppress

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


class Lobby:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        self._clock = services.clock
        self._matchmaker = services.get(Matchmaker)
        self._tournaments = services.get(Tournaments)
        services.background.every(_RENEWED_EVERY, self._keep_attended_tables_listed)

    async def look(self, person: str | None) -> Json:
        tables = await self._database.read(_look, person, self._clock())
        return {
            "waiting": await self._matchmaker.count_waiting(),
            "tournaments": await self._tournaments.listed(person),
            **tables,
        }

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


def _look(connection: Connection, person: str | None, now: float) -> dict[str, list[Json]]:
    waiting = lobby.public_tables(connection, Phase.WAITING.value, now - _OPEN_FOR, _READ)
    playing = lobby.public_tables(connection, Phase.PLAYING.value, now - _PLAYING_FOR, _READ)
    shunned = blocks.either_way(connection, person) if person else set()

    def listed(tables: list[PublicTable], empty: str) -> list[Json]:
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

    unmatched = [table for table in waiting if not table.rated]
    return {"open": listed(unmatched, "empty"), "playing": listed(playing, "bot")}


def _entry(table: PublicTable, person: str | None, empty: str) -> Json:
    rules = orjson.loads(table.rules)
    sitters = [table.seated.get(seat) for seat in Rules.parse(rules).seats]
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
