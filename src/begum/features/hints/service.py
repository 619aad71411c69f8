"""Hints and warnings, worked out from one seat's position alone."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from begum import coach
from begum.bots.workers.process_pool import WorkerLost
from begum.coach.network_hints import network_hint
from begum.play import projections
from begum.play.services import Services
from begum.rules import Card, Cards, Position, RuleError
from begum.rules.passing import check_pass
from begum.table import Refusal, Table, kinds
from begum.table.turns import position_of

# A rated table has a turn timer, so one that is silent this long is not being played.
_RATED_SILENCE_SECONDS = 600
# Enough for a worker to start. On a first run it compiles for longer, and the network answers.
_PATIENCE_SECONDS = 4
# A move is waiting on a warning.
_WARNING_SECONDS = 1.5

_Question = TypeVar("_Question", Position, coach.Decision)
_Answer = TypeVar("_Answer")


class Hints:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._bots = services.bots
        self._limiter = services.limiter
        self._clock = services.clock
        self._seal = services.seal
        self._searches: dict[Position | coach.Decision, asyncio.Future[Any]] = {}

    async def refuse_in_rated_game(self, person: str) -> None:
        """Any other table, or an upload, could be set up to mirror the rated hand."""
        since = self._clock() - _RATED_SILENCE_SECONDS
        if await self._database.read(projections.is_in_rated_game, person, since):
            raise Refusal("in_rated_game", "The coach is back when your rated game is over.")

    async def open_position(self, table: Table, person: str, decision: str | None) -> Position:
        """What a person has to decide at a table, if they may have help with it."""
        self._limiter.spend("hints_per_person", person)
        seat = table.require_seat(person)
        if not kinds.may_hint(table):
            raise Refusal("hints_off", "Hints are off at this table.")
        await self.refuse_in_rated_game(person)
        if table.decision(seat) is None:
            raise Refusal("not_your_turn", "You have nothing to decide just now.")
        if decision not in (None, table.decision(seat)):
            raise Refusal("stale_decision", "That decision is not open.")
        return await self._unless_in_play(position_of(table, seat), person)

    async def given_position(self, fields: object, person: str) -> Position:
        """A position that someone sends, if a real hand leads to it and they may have help."""
        self._limiter.spend("hints_per_person", person)
        await self.refuse_in_rated_game(person)
        try:
            position = Position.parse(fields)
        except RuleError as error:
            raise Refusal("bad_position", error.message) from None
        return await self._unless_in_play(position, person)

    async def _unless_in_play(self, position: Position, person: str) -> Position:
        await self._seal.refuse_coach(person, [position.dealt])
        return position

    async def give(self, position: Position) -> dict[str, object]:
        search = self._search(coach.hint, position, self._limiter.limits.hints)
        if search is None:
            raise Refusal("coach_busy", "The coach is busy. Please try again in a moment.")
        if found := await _within(_PATIENCE_SECONDS, search):
            return {**found, "searched": True}
        return {**await asyncio.to_thread(network_hint, position), "searched": False}

    async def warn(self, position: Position, passed: object, play: str | None) -> dict[str, object]:
        decision = coach.Decision(position, _legal_choice(position, passed, play))
        if len(position.legal_plays()) == 1:
            return {"blunder": False, "verdict": None, "searched": True}
        # Warnings come with every card, so they leave half of the room to hints that are asked for.
        room = (self._limiter.limits.hints + 1) // 2
        search = self._search(coach.review_decision, decision, room)
        verdict = await _within(_WARNING_SECONDS, search) if search else None
        blunder = verdict if verdict and verdict["grade"] == "blunder" else None
        return {"blunder": bool(blunder), "verdict": blunder, "searched": bool(verdict)}

    def _search(
        self, function: Callable[[_Question], _Answer], question: _Question, room: int
    ) -> asyncio.Future[_Answer] | None:
        """Asking again joins the search that is under way. None if there is no room for another."""
        if question not in self._searches and len(self._searches) < room:
            search = asyncio.ensure_future(self._bots.analyse(function, question))
            search.add_done_callback(lambda _: self._searches.pop(question))
            self._searches[question] = search
        return self._searches.get(question)


async def _within(seconds: float, search: asyncio.Future[_Answer]) -> _Answer | None:
    try:
        async with asyncio.timeout(seconds):
            return await asyncio.shield(search)
    except (TimeoutError, WorkerLost):
        return None


def _legal_choice(position: Position, passed: object, play: str | None) -> Cards:
    if position.must_pass != (play is None):
        wanted = "pass three cards" if position.must_pass else "play one card"
        raise RuleError("bad_pass", f"This decision is to {wanted}.")
    if play is None:
        return check_pass(passed, position.dealt, position.seat)
    card = Card.parse(play)
    position.tricks.check(card, position.holding)
    return (card,)
