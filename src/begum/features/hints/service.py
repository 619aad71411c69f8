"""Hints, worked out from one seat's position alone."""

import asyncio

from begum import coach
from begum.bots.workers.process_pool import WorkerLost
from begum.coach.network_hints import network_hint
from begum.coach.results import Hint
from begum.play import projections
from begum.play.services import Services
from begum.rules import Position
from begum.table import Refusal, Table, kinds
from begum.table.turns import position_of

# A rated table has a turn timer, so one that is silent this long is not being played.
_RATED_SILENCE_SECONDS = 600
# Enough for a worker to start. On a first run it compiles for longer, and the network answers.
_PATIENCE_SECONDS = 4


class Hints:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._bots = services.bots
        self._limiter = services.limiter
        self._clock = services.clock
        self._searches: dict[Position, asyncio.Future[Hint]] = {}

    async def refuse_in_rated_game(self, person: str) -> None:
        """Any other table, or an upload, could be set up to mirror the rated hand."""
        since = self._clock() - _RATED_SILENCE_SECONDS
        if await self._database.read(projections.is_in_rated_game, person, since):
            raise Refusal("in_rated_game", "The coach is back when your rated game is over.")

    async def give(self, table: Table, person: str, decision: str | None) -> dict[str, object]:
        self._limiter.spend("hints_per_person", person)
        seat = table.require_seat(person)
        if not kinds.may_hint(table):
            raise Refusal("hints_off", "Hints are off at this table.")
        await self.refuse_in_rated_game(person)
        if table.decision(seat) is None:
            raise Refusal("not_your_turn", "You have nothing to decide just now.")
        if decision not in (None, table.decision(seat)):
            raise Refusal("stale_decision", "That decision is not open.")
        position = position_of(table, seat)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                return {**await asyncio.shield(self._search(position)), "searched": True}
        except (TimeoutError, WorkerLost):
            return {**await asyncio.to_thread(network_hint, position), "searched": False}

    def _search(self, position: Position) -> asyncio.Future[Hint]:
        """Asking again joins the search that is under way."""
        if position not in self._searches:
            if len(self._searches) >= self._limiter.limits.hints:
                raise Refusal("coach_busy", "The coach is busy. Please try again in a moment.")
            search = asyncio.ensure_future(self._bots.analyse(coach.hint, position))
            search.add_done_callback(lambda _: self._searches.pop(position))
            self._searches[position] = search
        return self._searches[position]
