"""What happens to tournaments by the clock. Every server looks, and the first to act counts."""

from sqlalchemy import Connection, delete, exists, select

from begum.features.tournaments import queries
from begum.features.tournaments.rounds import Rounds
from begum.features.tournaments.schema import entries, tournaments
from begum.features.tournaments.state import Tournament
from begum.infra.background import logging_failure
from begum.people.schema import people
from begum.play.services import Services
from begum.table import CLOCK_SLACK, Refusal

# All in seconds.
_WAITS_FOR_SOMEONE = 300
_RECONNECTING = 20  # after an outage, before a round that fell due in it starts
_PLAYED_ON = 120  # after an outage, before a round that ran out of time in it is ended
LONGEST_IDLE = 30 * 24 * 3600


class Schedule:
    def __init__(self, services: Services, rounds: Rounds) -> None:
        self._database = services.database
        self._tables = services.tables
        self._clock = services.clock
        self._rounds = rounds
        services.background.every(5, self._replace_lost_organisers)
        services.background.every(5, self._bring_back_from_ahead)
        services.background.every(1, self._do_what_is_due)
        services.background.every(3600, self._clear_away)

    async def _do_what_is_due(self) -> None:
        for code in await self._database.read(_due, self._clock()):
            with logging_failure("A tournament could not go on", tournament=code):
                tournament = await self._database.read(queries.find, code)
                if tournament.phase == "playing":
                    await self._end_round(tournament)
                else:
                    await self._start_round(tournament)

    def _overdue_by(self, tournament: Tournament, grace: float) -> float:
        """Seconds, in which time that this server was down does not count. Negative if not due."""
        due_at, up_since = tournament.due_at, self._tables.up_since
        if due_at is None:
            return -1
        return self._clock() - (up_since + grace if due_at < up_since else due_at)

    async def _end_round(self, tournament: Tournament) -> None:
        if not tournament.ending:
            if self._overdue_by(tournament, _PLAYED_ON) < 0:
                return
            await self._database.write(_out_of_time, tournament)
        await self._rounds.hurry(tournament.id)

    async def _start_round(self, tournament: Tournament) -> None:
        overdue_by = self._overdue_by(tournament, _RECONNECTING)
        if overdue_by < 0:
            return
        try:
            await self._rounds.start(tournament.id, tournament.round + 1, by_clock=True)
        except Refusal as refusal:  # otherwise another server was first, or the next look tries
            if refusal.code == "no_players" and overdue_by >= _WAITS_FOR_SOMEONE:
                await self._database.write(_nobody_came, tournament, self._clock())

    async def _replace_lost_organisers(self) -> None:
        for code in await self._database.read(_without_organiser):
            await self._database.write(_run_by_itself, code, self._clock())

    async def _bring_back_from_ahead(self) -> None:
        for code in await self._database.read(_ahead, self._clock()):
            await self._database.write(_begin_phase_again, code, self._clock())

    async def _clear_away(self) -> None:
        now = self._clock()
        for tournament in await self._database.read(_idle, now - LONGEST_IDLE):
            await self._database.write(_clear_away, tournament, now)


def _due(connection: Connection, now: float) -> list[str]:
    query = select(tournaments.c.id).where(tournaments.c.due_at <= now)
    return list(connection.scalars(query.order_by(tournaments.c.due_at)))


def _ahead(connection: Connection, now: float) -> list[str]:
    """Those whose round or pause began before the clock was set back, and seems yet to begin."""
    is_running = tournaments.c.phase.in_(["playing", "between"])
    query = select(tournaments.c.id).where(
        is_running, tournaments.c.phase_since > now + CLOCK_SLACK
    )
    return list(connection.scalars(query))


def _begin_phase_again(connection: Connection, code: str, now: float) -> None:
    tournament = queries.lock(connection, code)
    if (step := tournament.phase_since - now) > 0:
        due_at = tournament.due_at and (now if tournament.ending else tournament.due_at - step)
        queries.update(connection, code, phase_since=now, due_at=due_at)


def _is_unchanged(connection: Connection, seen: Tournament) -> bool:
    return queries.lock(connection, seen.id).version == seen.version + 1


def _out_of_time(connection: Connection, seen: Tournament) -> None:
    tournament = queries.lock(connection, seen.id)
    if (tournament.phase, tournament.round) == ("playing", seen.round):
        queries.update(connection, seen.id, ending=True)


def _nobody_came(connection: Connection, seen: Tournament, now: float) -> None:
    if _is_unchanged(connection, seen):
        queries.finish(connection, seen.id, now, called_off=not seen.round)


def _without_organiser(connection: Connection) -> list[str]:
    """Those that cannot go on as they are, since their organiser was deleted or banned."""
    has_one = exists().where(
        people.c.id == tournaments.c.organiser_id, people.c.banned_at.is_(None)
    )
    needs_one = (tournaments.c.phase == "waiting") | ~tournaments.c.automatic
    unfinished = tournaments.c.phase.in_(["waiting", "playing", "between"])
    return list(connection.scalars(select(tournaments.c.id).where(unfinished, needs_one, ~has_one)))


def _run_by_itself(connection: Connection, code: str, now: float) -> None:
    tournament = queries.lock(connection, code)
    if tournament.phase == "waiting":
        queries.finish(connection, code, now, called_off=True)
    elif tournament.phase != "over" and not tournament.automatic:
        due_at = now + tournament.pause if tournament.phase == "between" else tournament.due_at
        queries.update(connection, code, automatic=True, due_at=due_at)


def _idle(connection: Connection, since: float) -> list[Tournament]:
    is_stuck = tournaments.c.phase.in_(["waiting", "between"]) & ~tournaments.c.automatic
    was_never_played = (tournaments.c.phase == "over") & (tournaments.c.round == 0)
    query = select(tournaments).where(is_stuck | was_never_played)
    rows = connection.execute(query.where(tournaments.c.phase_since < since))
    return [queries.from_row(row) for row in rows]


def _clear_away(connection: Connection, seen: Tournament, now: float) -> None:
    """One that was never played is called off, and deleted when as long again has passed."""
    if seen.phase == "over":
        connection.execute(delete(tournaments).where(tournaments.c.id == seen.id))
        connection.execute(delete(entries).where(entries.c.tournament == seen.id))
    elif _is_unchanged(connection, seen):
        queries.finish(connection, seen.id, now, called_off=not seen.round)
