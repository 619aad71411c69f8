"""Quick match. Every server works on the one queue, and a ticket is redeemed with its table."""

import asyncio
import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from statistics import fmean
from typing import Literal, NamedTuple

import orjson
from sqlalchemy import Connection

from begum.features.history import queries as history
from begum.features.matchmaking import matching
from begum.features.matchmaking import queries as tickets
from begum.features.matchmaking.queries import Ticket
from begum.features.ratings.service import Ratings
from begum.features.ratings.skill import nearest_bot
from begum.people import blocks
from begum.play.event_log import Conflict
from begum.play.services import Services
from begum.rules import PRESETS, STANDARD
from begum.table import Absence, Phase, Refusal, opening

GAMES = ("standard", "quick")
BOTS_AFTER = 20  # seconds

# A waiter shows that they are still there by asking how things stand.
_NOTED_EVERY = 2
_PRESENT_FOR = 8
_LAPSES_AFTER = 60
_QUITS_COUNT_FOR = 24 * 3600
_TICKETS_A_ROUND = 400
_OPEN_GAME_SILENCE = 200  # seconds; the store notes a table's changes only once a minute


class Standing(NamedTuple):
    """Where someone is on the way to a match."""

    state: Literal["idle", "waiting", "matched"]
    game: str | None = None
    waiting: int = 0
    waited: int = 0
    delay: int = 0
    bots_offered: bool = False
    table: str | None = None
    open_table: str | None = None


class Matchmaker:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._tables = services.tables
        self._clock = services.clock
        self._ratings = services.get(Ratings)
        self._asked_at = self._clock()  # when a waiter last spoke to this server
        services.background.every(0.5, self._seat_full_tables)
        services.background.every(10, self._drop_lapsed)

    async def count_waiting(self) -> dict[str, int]:
        now = self._clock()
        counts = await self._database.read(tickets.count_waiting, now - _PRESENT_FOR, now)
        return dict.fromkeys(GAMES, 0) | counts

    async def standing(self, person: str) -> Standing:
        """Asking keeps a waiter's place."""
        ticket, now = await self._database.read(tickets.of, person), self._clock()
        if ticket is None:
            return Standing("idle")
        if ticket.table_id:
            if await self._is_done_with(ticket.table_id, person):
                return Standing("idle")
            return Standing("matched", ticket.game, table=ticket.table_id)
        self._asked_at = now
        if abs(now - ticket.seen_at) >= _NOTED_EVERY:
            ticket = await self._database.write(tickets.keep, person, now) or ticket
        waited = now - ticket.ready_at
        return Standing(
            "waiting",
            ticket.game,
            waiting=(await self.count_waiting())[ticket.game],
            waited=max(0, int(waited)),
            delay=max(0, math.ceil(-waited)),
            bots_offered=waited >= BOTS_AFTER,
            open_table=await self._open_game(person, ticket.game, now),
        )

    async def _open_game(self, person: str, game: str, now: float) -> str | None:
        games = dict.fromkeys([game, *GAMES])
        rules = [
            orjson.dumps(PRESETS[each].to_json()).decode() for each in games if each in PRESETS
        ]
        return await self._database.read(tickets.open_game, person, rules, now - _OPEN_GAME_SILENCE)

    async def join(self, person: str, address: str, game: str, people_only: bool) -> Standing:
        """Someone who is still in their last match keeps that seat, and gets no other."""
        await self._services.new_tables.allow(person, address)
        await self._services.jobs.caught_up()  # the last game's rating and leaving count
        held = await self._database.read(tickets.of, person)
        last_match = held.table_id if held else None
        if last_match and not await self._is_done_with(last_match, person):
            return await self.standing(person)
        rating, now = await self._ratings.for_matching(person), self._clock()
        ready_at = now + matching.delay_after(await self._recent_quits(person))
        ticket = Ticket(person, game, people_only, rating, ready_at, now)
        await self._database.write(tickets.take, ticket, last_match)
        return await self.standing(person)

    async def leave(self, person: str) -> Standing:
        await self._database.write(tickets.give_up, person)
        return await self.standing(person)

    async def start_with_bots(self, person: str) -> Standing:
        """Seats `person` with whoever else is waiting and does not mind bots."""
        while (standing := await self.standing(person)).state != "matched":
            if not standing.bots_offered:
                message = f"Bots are offered after {BOTS_AFTER} seconds in the queue."
                raise Refusal("not_allowed", message)
            mine = await self._database.read(tickets.of, person)
            if mine is None:
                continue
            waiting, blocked = await self._database.read(_queue, self._clock(), person)
            willing = [ticket for ticket in waiting if not ticket.people_only]
            await self._seat(matching.company_for(mine, willing, blocked, STANDARD.players))
        return standing

    async def _is_done_with(self, table_id: str, person: str, if_unreadable: bool = True) -> bool:
        try:
            table = (await self._tables.open(table_id)).table
        except Refusal:
            return if_unreadable
        seat = table.own_seat(person)
        return (
            seat is None or table.phase is Phase.OVER or table.seats[seat].absence is Absence.LEFT
        )

    async def _recent_quits(self, person: str) -> int:
        """Games that are still going on count too, or a quitter would be a game ahead."""
        since = self._clock() - _QUITS_COUNT_FOR
        quits = await self._database.read(history.rated_quits, person, since)
        for table_id in await self._database.read(history.rated_under_way, person):
            quits += await self._is_done_with(table_id, person, if_unreadable=False)
        return quits

    async def _seat_full_tables(self) -> None:
        now = self._clock()
        if now > self._asked_at + _PRESENT_FOR:
            return  # whoever is waiting is asking another server, which looks for them
        waiting, blocked = await self._database.read(_queue, now)
        groups = matching.full_tables(waiting, blocked, STANDARD.players, now)
        await asyncio.gather(*map(self._seat, groups))

    async def _seat(self, group: Sequence[Ticket]) -> None:
        game, people = group[0].game, [ticket.person_id for ticket in group]
        rules = PRESETS[game]
        level = nearest_bot(fmean(ticket.rating for ticket in group))
        seats: list[str | None] = [*people, *[None] * (rules.players - len(people))]
        draft = self._tables.draft()
        draft.chance.shuffle(seats)  # friends who queue together cannot choose to sit side by side
        opening.open_match(draft, seats, rules, [level] * rules.players)
        redeem = partial(tickets.redeem, people=people, game=game, table_id=draft.table.id)
        with suppress(Conflict):  # one of them left, or another server seated them
            await self._tables.add(draft, also=redeem)

    async def _drop_lapsed(self) -> None:
        before = self._clock() - _LAPSES_AFTER
        if before < self._tables.up_since:
            before = 0  # after an outage or a step of the clock, waiters have time to ask again
        if await self._database.read(tickets.any_lapsed, before):
            await self._database.write(tickets.drop_lapsed, before)


def _queue(connection: Connection, now: float, *also: str) -> tuple[list[Ticket], matching.Blocks]:
    waiting = tickets.waiting(connection, now - _PRESENT_FOR, now, _TICKETS_A_ROUND)
    people = {*also, *(ticket.person_id for ticket in waiting)}
    return waiting, blocks.among(connection, people) if len(people) > 1 else ()
