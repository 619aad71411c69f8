"""Does what is due at the tables: bots' turns, deadlines, and what a dead server left undone."""

from collections.abc import Callable
from math import inf
from random import Random

from begum.bots.workers.bot_pool import BotPool
from begum.infra.background import BackgroundTasks
from begum.infra.database import Database
from begum.infra.work import for_same_caller
from begum.play import projections
from begum.play.live_table import LiveTable
from begum.play.tables import Tables
from begum.table import Change, Phase, Refusal, kinds, moves, turns
from begum.table.turns import BotTurn

# A table's due work is first left to the server that made it due. Together with the time between
# looks and the length of a claim, this keeps the wait under 5 seconds if that server died.
_GRACE_SECONDS = 2
_CLAIMS_AT_ONCE = 200
_A_LOOK_LASTS = 2  # seconds for which a program that polls counts as looking on
_UNREADABLE_SKIPPED_SECONDS = 60
_MOST_SKIPPED = 20_000  # a statement takes only so many parameters


class TurnScheduler:
    def __init__(
        self,
        tables: Tables,
        database: Database,
        bots: BotPool,
        background: BackgroundTasks,
        clock: Callable[[], float],
        chance: Random,
    ) -> None:
        self._tables = tables
        self._database = database
        self._bots = bots
        self._background = background
        self._clock = clock
        self._chance = chance
        self._alarms: dict[str, float] = {}  # by table
        self._thinking: set[tuple[str, BotTurn]] = set()
        self._unreadable: dict[str, float] = {}  # since when they are left to other servers
        tables.observers.append(self._table_changed)
        background.every(0.25, self._ring_alarms)
        background.every(1, self._take_up_overdue)
        background.every(3, self._take_up_ahead)

    def look(self, live: LiveTable) -> None:
        """Someone is looking on, so the bots of a game that was resting play."""
        live.looked_at = self._clock()
        if kinds.is_resting(live.table):
            self._attend(live)

    def _is_watched(self, live: LiveTable) -> bool:
        return bool(live.listeners) or abs(self._clock() - live.looked_at) < _A_LOOK_LASTS

    def _table_changed(self, live: LiveTable, change: Change | None) -> None:
        table = live.table
        for seat in table.seats if table.phase is Phase.WAITING else ():
            self._bots.prepare(seat.bot)
        due = turns.due_at(table)
        if due is None:
            self._alarms.pop(table.id, None)
            if kinds.is_resting(table) and self._is_watched(live):
                self._attend(live)
        elif change or not self._database.is_shared:
            self._attend(live)
        else:  # the server that made the change sees to it
            self._alarms[table.id] = due + _GRACE_SECONDS

    def _attend(self, live: LiveTable) -> None:
        table, now = live.table, self._clock()
        alarm = table.starts_by or turns.deadline(table)
        # Once for a decision, or servers that disagree on the time would undo each other's work.
        outage = table.asked_seq, self._tables.up_since
        up_since = -inf if live.kept_for == outage else self._tables.up_since
        if turns.needs_keeping(table, up_since, now):
            live.kept_for = outage
            self._background.soon(self._tables.change(live, turns.keep_time, up_since))
            return
        if alarm is not None and alarm > now:
            self._alarms[table.id] = alarm
        else:
            self._alarms.pop(table.id, None)
        for turn in turns.bot_turns(table, now):
            if (table.id, turn) not in self._thinking:
                self._thinking.add((table.id, turn))
                play = self._play(live, turn)
                # Bots answer as fast as a caller moves. With nobody to wait for, they play on.
                is_answer = not (table.is_deserted or table.is_hurried)
                self._background.soon(for_same_caller(play) if is_answer else play)

    async def _play(self, live: LiveTable, turn: BotTurn) -> None:
        try:
            table = live.table
            if not turn.is_due(table, self._clock()):
                return
            cards = turns.scripted_play(table) or await self._bots.choose(
                turn.level,
                turns.position_of(table, turn.seat),
                turns.bot_seed(table, self._chance),
                kinds.policy(table).is_rated,
            )
            await self._tables.change(live, moves.make_bot_move, turn, cards)
        finally:
            self._thinking.discard((live.table.id, turn))

    async def _ring_alarms(self) -> None:
        now = self._clock()
        for table_id in [table_id for table_id, at in self._alarms.items() if at <= now]:
            del self._alarms[table_id]
            self._background.soon(self._take_up(table_id))

    async def _take_up_overdue(self) -> None:
        now = self._clock()
        await self._claim(projections.overdue(now - _GRACE_SECONDS), now)

    async def _take_up_ahead(self) -> None:
        """What was stored before the clock was set back would wait as long as the step."""
        now = self._clock()
        await self._claim(projections.ahead(now), now)

    async def _claim(self, due: projections.Due, now: float) -> None:
        self._unreadable = {
            table: at
            for table, at in self._unreadable.items()
            if abs(now - at) < _UNREADABLE_SKIPPED_SECONDS
        }
        skipped = list(self._unreadable)[-_MOST_SKIPPED:]
        if await self._database.read(projections.any_due, due, now, skipped):
            ids = await self._database.write(
                projections.claim_due, due, now, _CLAIMS_AT_ONCE, skipped
            )
            for table_id in ids:
                self._background.soon(self._take_up(table_id))

    async def _take_up(self, table_id: str) -> None:
        try:
            live = await self._tables.open(table_id)
        except Refusal:
            self._unreadable[table_id] = self._clock()
            return
        if turns.due_at(live.table) is None:  # as for a deserted game of an earlier release
            await self._database.write(projections.nothing_is_due, table_id)
        else:
            self._attend(live)
