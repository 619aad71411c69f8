"""Starts a round, counts its tables, and ends it. Each happens once, whichever server is killed."""

import asyncio
from collections.abc import Sequence
from functools import partial
from random import Random

import orjson
from sqlalchemy import Connection, exists, select

from begum.duplicate.seating import Round as Draw
from begum.duplicate.seating import draw
from begum.features.tournaments import queries
from begum.features.tournaments.schema import round_tables, seats
from begum.features.tournaments.state import Entry, State, Tournament
from begum.infra.background import logging_failure
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job
from begum.play.event_log import Conflict
from begum.play.projections import ROUND_TABLE_ENDED
from begum.play.services import Services
from begum.table import Absence, Change, Refusal, Table, attendance, duplicate
from begum.table.state import Round

_FILLING_LEVEL = "medium"
_SEED_BYTES = 32
_TRIES = 5
CHECKED_IN_FOR = 300  # seconds for which a look counts as having come for a scheduled start


class Rounds:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        self._jobs = services.jobs
        self._clock = services.clock
        self._chance = services.chance
        services.jobs.register(ROUND_TABLE_ENDED, self._count)

    async def start(self, code: str, number: int, by_clock: bool = False) -> None:
        """Stores all its tables and seats in one transaction, unless it has been started."""
        for tries_left in reversed(range(_TRIES)):
            state = await self._database.read(queries.load, code)
            state.tournament.require_startable(number)
            players = _present(state, self._clock()) if by_clock else _expected(state)
            if not players:
                raise Refusal("no_players", "Nobody is here to play.")
            drawn = await self._draw(state, players)
            first, *others = drafts = self._open_tables(state, drawn)
            first.spawned += others
            begin = partial(_begin, state=state, drafts=drafts, may_draw_again=tries_left > 0)
            try:
                await self._tables.add(first, begin)
            except Conflict:  # the tournament has changed since it was read
                continue
            return
        raise Refusal("cannot_store", "People are still leaving. Send it again.")

    async def _draw(self, state: State, players: Sequence[Entry]) -> Draw:
        earlier = [[table.people for table in tables] for tables in state.rounds]
        ids, chance = [entry.person for entry in players], Random(self._chance.getrandbits(64))
        return await asyncio.to_thread(draw, ids, state.tournament.rules.players, earlier, chance)

    def _open_tables(self, state: State, drawn: Draw) -> list[Change]:
        tournament = state.tournament
        rules, this_round = tournament.rules, Round(tournament.id, tournament.round + 1)
        seeds = [self._chance.randbytes(_SEED_BYTES).hex() for _ in range(tournament.hands)]
        bots = [_FILLING_LEVEL] * rules.players
        drafts = [self._tables.draft() for _ in drawn]
        for draft, people in zip(drafts, drawn, strict=True):
            duplicate.open_table(draft, this_round, people, rules, bots, seeds, tournament.timer)
            for seat, person in enumerate(people):
                if person and state.entries[person].status == "away":
                    attendance.go_away(draft, seat, Absence.GONE)  # nobody waits for them again
        return drafts

    async def hurry(self, code: str) -> None:
        """If the round is being ended, has bots play out its tables. Until that is done it stays
        due, so another server finishes what this one could not."""
        state = await self._database.read(queries.load, code)
        if state.tournament.ending:
            unfinished = [table.id for table in state.tables if not table.is_over]
            if all(await asyncio.gather(*map(self._hurry_table, unfinished))):
                await self._database.write(_note_hurried, code, state.tournament.round)

    async def _hurry_table(self, table_id: str) -> bool:
        with logging_failure("A table could not be hurried", table=table_id):
            await self._tables.change(await self._tables.open(table_id), duplicate.hurry)
            return True
        return False

    async def count_if_over(self, table_id: str) -> None:
        await self._jobs.run_if_waiting(Job(ROUND_TABLE_ENDED, table_id))

    async def _count(self, job: Job) -> None:
        table = (await self._tables.open(job.key)).table
        await self._database.write(_count, job, table, self._clock())


def _expected(state: State) -> list[Entry]:
    """A phone that went dark keeps its place for one more round."""
    return [
        entry
        for entry in state.entries.values()
        if entry.status == "playing"
        or (entry.status == "away" and entry.away_since == state.tournament.round)
    ]


def _present(state: State, now: float) -> list[Entry]:
    """With nobody to see who has come, the absent are left out, so that people meet people."""
    seen_since = now - CHECKED_IN_FOR if state.tournament.phase == "waiting" else 0
    return [e for e in state.entries.values() if e.status == "playing" and e.seen_at >= seen_since]


def _time_allowed(tournament: Tournament) -> int:
    """Seconds after which a round that runs by itself is ended."""
    return tournament.hands * (240 + 6 * tournament.timer)


def _begin(
    connection: Connection, state: State, drafts: Sequence[Change], may_draw_again: bool
) -> None:
    code, now = state.tournament.id, drafts[0].now
    tournament = queries.lock(connection, code)
    has_changed = tournament.version != state.tournament.version + 1
    # On the last try newcomers are latecomers, or a stream of them could put the round off.
    if has_changed and (may_draw_again or not _has_only_grown(connection, state)):
        raise Conflict
    this_round = {"tournament": code, "round": tournament.round + 1}
    tables = dict(enumerate((draft.table for draft in drafts), 1))
    connection.execute(
        round_tables.insert(),
        [this_round | {"number": number, "table_id": table.id} for number, table in tables.items()],
    )
    sitters = [
        this_round | {"person_id": person, "number": number, "seat": seat}
        for number, table in tables.items()
        for seat, person in enumerate(table.people)
        if person
    ]
    connection.execute(seats.insert(), sitters)
    no_shows = state.entries.keys() - {sitter["person_id"] for sitter in sitters}
    queries.update_entries(connection, code, no_shows, "playing", status="away")
    due_at = now + _time_allowed(tournament) if tournament.automatic else None
    number = tournament.round + 1
    queries.update(connection, code, phase="playing", phase_since=now, round=number, due_at=due_at)


def _has_only_grown(connection: Connection, before: State) -> bool:
    after = queries.load(connection, before.tournament.id)
    still_in = {entry.person for entry in after.entries.values() if entry.is_in}
    is_same = after.tournament._replace(version=before.tournament.version) == before.tournament
    return is_same and all(e.person in still_in for e in before.entries.values() if e.is_in)


def _note_hurried(connection: Connection, code: str, number: int) -> None:
    tournament = queries.lock(connection, code)
    if (tournament.phase, tournament.round) == ("playing", number):
        queries.update(connection, code, due_at=None)


def _count(connection: Connection, job: Job, table: Table, now: float) -> None:
    this_round = table.duplicate.belongs_to if table.duplicate else None
    if not jobs.finish(connection, job) or not isinstance(this_round, Round):
        return
    code = this_round.tournament
    tournament = queries.lock(connection, code)
    in_round = (round_tables.c.tournament == code, round_tables.c.round == this_round.number)
    points = orjson.dumps([score.points for score in table.sheet]).decode()
    this_table = round_tables.update().where(*in_round, round_tables.c.table_id == table.id)
    connection.execute(this_table, {"points": points})
    for seat in table.seats:
        update = partial(queries.update_entries, connection, code, [seat.person or ""])
        if seat.absence is Absence.LEFT:
            update("playing", "away", status="left")
        elif seat.absence:
            update("playing", status="away", away_since=this_round.number)
        elif seat.person:  # who may have left, and then taken their seat back
            update("away", "left", status="playing")
    if connection.scalar(select(exists().where(*in_round, round_tables.c.points.is_(None)))):
        return
    if tournament.has_rounds_left:
        due_at = now + tournament.pause if tournament.automatic else None
        between = {"phase": "between", "phase_since": now, "ending": False, "due_at": due_at}
        queries.update(connection, code, **between)
    else:
        queries.finish(connection, code, now)
