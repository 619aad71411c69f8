"""Keeps each game that a device sends as one table, however often and wherever it arrives."""

import asyncio
import hashlib
from contextlib import suppress

from begum.features.device_games import queries
from begum.features.device_games.uploads import SentGame, replay
from begum.infra.database import StoreError
from begum.infra.limits import server_full
from begum.play.event_log import Conflict
from begum.play.services import Services
from begum.table import Phase, Refusal, Table, device_games
from begum.table.device_games import Upload

_BYTES_A_HAND = 1200  # in the log and as a record; the rest of a game takes as much as one more


class DeviceGames:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        self._new_tables = services.new_tables
        self._limiter = services.limiter

    async def keep(self, person: str, address: str, game_id: str, game: SentGame) -> Table:
        await self._limiter.spend_everywhere("device_uploads_per_person", person)
        await self._limiter.spend_everywhere("device_uploads_per_address", address)
        if game.person not in (None, person):
            raise Refusal(
                "wrong_person", "This game is someone else's. Sign in as them to send it."
            )
        # A thread costs half as much as replaying a hand, so only a backlog is worth one.
        upload = await asyncio.to_thread(replay, game) if game.hands[2:] else replay(game)
        # With the person in the key, nobody reaches another's game by its id.
        key = hashlib.sha256(f"{person} {game_id}".encode()).hexdigest()[:32]
        table = await self._extend(person, address, key, upload)
        if table is None:
            with suppress(Conflict):  # another tab's request made the table first
                table = await self._open(person, address, key, upload)
        if table := table or await self._extend(person, address, key, upload):
            return table
        raise StoreError("a game from a device is neither new nor stored")

    async def _extend(self, person: str, address: str, key: str, upload: Upload) -> Table | None:
        """None if the game has no table."""
        table_id = await self._database.read(queries.table_of, key)
        if table_id is None:
            return None
        try:
            live = await self._tables.open(table_id)
            new = upload.first + len(upload.hands) - 1 - live.table.number
            if 0 < new <= len(upload.hands):
                self._limiter.spend_storage(person, address, new * _BYTES_A_HAND)
            await self._tables.change(live, device_games.catch_up, person, upload)
        except Refusal as refusal:
            if refusal.code == "no_table":  # it has just been cleared away as abandoned
                return None
            raise
        return live.table

    async def _open(self, person: str, address: str, key: str, upload: Upload) -> Table:
        device_games.open_game(draft := self._tables.draft(), person, key, upload)
        if self._new_tables.is_full:
            raise server_full()
        limits = self._limiter.limits
        games, unfinished = await self._database.read(queries.count, person)
        if games >= (most := limits.device_games_per_person):
            raise Refusal("not_allowed", f"At most {most} games from devices are kept for you.")
        is_limited = self._limiter.enforced and draft.table.phase is not Phase.OVER
        if is_limited and unfinished >= (most := limits.unfinished_per_person):
            message = f"You have sent {most} unfinished games. Send this one when it is over."
            raise Refusal("too_many_tables", message)
        self._limiter.spend_storage(person, address, (len(upload.hands) + 1) * _BYTES_A_HAND)
        await self._tables.add(draft)
        return draft.table
