"""Tournaments, as their routes and pages use them."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from begum.features.moderation import queries as reports
from begum.features.moderation.queries import TOURNAMENT_QUOTE, Report
from begum.features.moderation.service import LONGEST_NOTE, Reason
from begum.features.tournaments import changes, listings, models, views
from begum.features.tournaments.cache import ViewCache
from begum.features.tournaments.rounds import CHECKED_IN_FOR, Rounds
from begum.features.tournaments.schedule import Schedule
from begum.features.tournaments.signing_in import SigningIn
from begum.features.tournaments.state import State, Tournament, no_tournament, round_running
from begum.features.tournaments.views import Json, Views
from begum.infra.limits import server_full
from begum.people import standing
from begum.people.text import clean_text
from begum.play import projections
from begum.play.services import Services
from begum.play.tables import Command
from begum.rules import STANDARD, Rules
from begum.table import Refusal, attendance, duplicate
from begum.table.codes import new_table_id, read_table_id

_HANDS = 4
_SEEN_NOTED_EVERY = CHECKED_IN_FOR / 5
_CLOCKS_DIFFER_BY = 120  # seconds, between a phone and the server


class Tournaments:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._tables = services.tables
        self._limiter = services.limiter
        self._clock = services.clock
        self._cache = ViewCache(services)
        self._rounds = Rounds(services)
        Schedule(services, self._rounds)
        SigningIn(services)

    async def make(self, organiser: str, address: str, body: models.NewTournament) -> str:
        asked, now = Rules.parse(body.rules), self._clock()
        hands = body.hands or asked.hands or _HANDS
        if hands > models.MOST_HANDS:
            raise Refusal("bad_rules", f"A round has at most {models.MOST_HANDS} hands.")
        starts_at = _start_time(body, now)
        tournament = Tournament(
            id=new_table_id(self._services.chance),
            name=_clean_name(body.name),
            organiser_id=organiser,
            rules=duplicate.fixed_rules(replace(asked, target=STANDARD.target), hands),
            rounds=body.rounds,
            hands=hands,
            timer=body.timer,
            pause=body.pause,
            listed=body.listed,
            automatic=starts_at is not None,
            phase_since=now,
            due_at=starts_at,
        )
        await self._require_voice(organiser)
        limiter = self._limiter
        await limiter.spend_everywhere("tournaments_per_person", organiser)
        await limiter.spend_everywhere("tournaments_per_address", address)
        most = limiter.limits.unfinished_tournaments_per_person if limiter.enforced else None
        await self._database.write(changes.make, tournament, most)
        return tournament.id

    async def _require_voice(self, organiser: str) -> None:
        """A tournament's name is words for others to read."""
        (await self._database.read(standing.of, organiser)).require_voice(self._clock())

    async def views(self, typed: str) -> Views:
        return await self._cache.get(read_code(typed))

    async def state(self, typed: str) -> State:
        return (await self.views(typed)).state

    async def find(self, typed: str) -> Tournament:
        return (await self.state(typed)).tournament

    async def look(self, code: str, person: str | None) -> Views:
        """A player who looks is there for the next round. At their table it counts for nothing."""
        found, now = await self.views(code), self._clock()
        tournament, entry = found.state.tournament, found.state.entries.get(person or "")
        if entry is None or tournament.phase == "over":
            return found
        if entry.status == "away":
            await self._database.write(changes.come_back, code, entry.person, now)
            return await self.views(code)
        is_checking_in = tournament.automatic and tournament.phase == "waiting"
        is_soon = now >= (tournament.due_at or 0) - CHECKED_IN_FOR
        if is_checking_in and is_soon and now >= entry.seen_at + _SEEN_NOTED_EVERY:
            await self._database.write(changes.note_seen, code, entry.person, now)
        return found

    async def mine(self, person: str) -> list[Json]:
        return await self._database.read(listings.mine, person)

    async def listed(self, person: str | None) -> list[Json]:
        return await self._database.read(listings.listed, person)

    async def join(self, code: str, person: str) -> None:
        self._limiter.spend("arrangements_per_person", person)
        await self._at_own_table(code, person)
        most = self._limiter.limits.tournament_players
        await self._database.write(changes.join, code, person, most, self._clock())
        await self._at_own_table(code, person, attendance.resume)

    async def leave(self, code: str, person: str) -> None:
        self._limiter.spend("arrangements_per_person", person)
        await self._at_own_table(code, person, attendance.leave)
        await self._database.write(changes.leave, code, person)

    async def _at_own_table(
        self, code: str, person: str, command: Command[[str]] | None = None
    ) -> None:
        """Also counts the table if it is over, lest that undo what the person is now asking."""
        table = (await self.state(code)).table_of(person)
        if table and not table.is_over:
            live = await self._tables.open(table.id)
            if command and live.table.seat_of(person) is not None:
                await self._services.seats.command(live, person, command, person)
            await self._rounds.count_if_over(table.id)

    async def start(self, code: str, organiser: str, number: int | None) -> None:
        tournament = await self.find(code)
        tournament.require_organiser(organiser)
        tournament.require_startable(number)
        if not tournament.round and self._services.new_tables.is_full:
            raise server_full()
        await self._limiter.spend_everywhere("tables_per_person", organiser)
        await self._rounds.start(code, tournament.round + 1)

    async def ask_to_start(self, code: str, person: str) -> None:
        """So that a tournament does not end with its organiser's battery."""
        self._limiter.spend("arrangements_per_person", person)
        await self._database.write(changes.ask_to_start, code, person, self._clock())
        found = await self.views(code)
        ready = found.readiness(person, self._clock())
        if ready and ready["count"] >= ready["needed"]:
            with suppress(Refusal):  # someone else has started it
                await self._rounds.start(code, found.state.tournament.round + 1)

    async def end_round(self, code: str, organiser: str, number: int | None) -> None:
        self._limiter.spend("arrangements_per_person", organiser)
        await self._database.write(changes.end_round, code, organiser, number, self._clock())
        await self._rounds.hurry(code)

    async def call_off(self, code: str, organiser: str) -> None:
        self._limiter.spend("arrangements_per_person", organiser)
        await self._database.write(changes.call_off, code, organiser, self._clock())
        await self._rounds.hurry(code)

    async def remove(self, code: str, organiser: str, person: str) -> None:
        self._limiter.spend("arrangements_per_person", organiser)
        if table_id := await self._database.write(changes.remove, code, organiser, person):
            live = await self._tables.open(table_id)
            await self._tables.change(live, duplicate.dismiss, person)
            if live.table.seat_of(person) is None:
                await self._database.write(changes.unseat, code, table_id, person)

    async def readmit(self, code: str, organiser: str, person: str) -> None:
        self._limiter.spend("arrangements_per_person", organiser)
        most = self._limiter.limits.tournament_players
        await self._database.write(changes.readmit, code, organiser, person, most)

    async def change_settings(
        self, code: str, organiser: str, body: models.TournamentSettings
    ) -> None:
        self._limiter.spend("arrangements_per_person", organiser)
        settings = body.model_dump(exclude_none=True)
        if body.name is not None:
            settings["name"] = _clean_name(body.name)
            if settings["name"] != (await self.find(code)).name:
                await self._require_voice(organiser)
        now = self._clock()
        await self._database.write(changes.change_settings, code, organiser, settings, now)

    async def room(self, code: str, organiser: str) -> models.Room:
        state = await self.state(code)
        state.tournament.require_organiser(organiser)
        opening = (self._tables.open(table.id) for table in state.tables if not table.is_over)
        return views.room(state, [live.table for live in await asyncio.gather(*opening)])

    async def round_results(self, code: str, number: int) -> models.RoundResults:
        found = await self.views(code)
        state, known = found.state, found.round_results
        if not 1 <= number <= state.tournament.round:
            raise Refusal("no_round", "This tournament has played no such round.")
        if (number, "playing") == (state.tournament.round, state.tournament.phase):
            raise round_running(number)
        if number not in known:
            records = await self._database.read(projections.records, state.rounds[number - 1][0].id)
            known[number] = await asyncio.to_thread(views.round_results, state, number, records)
        return known[number]

    async def report(
        self, code: str, reporter: str, address: str, reason: Reason, note: str
    ) -> None:
        """Reports the organiser to the moderators, quoting the tournament's name."""
        state, note = await self.state(code), clean_text(note, LONGEST_NOTE, "bad_remark")
        organiser, quoted = state.tournament.organiser_id, state.tournament.name
        if organiser is None or organiser == reporter:
            raise Refusal("no_person", "This tournament has no organiser for you to report.")
        await self._limiter.spend_everywhere("reports_per_person", reporter)
        self._limiter.spend_storage(reporter, address, len(note.encode()))
        name, said, now = state.organiser_name, [f"{TOURNAMENT_QUOTE}{quoted}"], self._clock()
        report = Report(
            organiser, code, reporter, name, reason, note, said, now, of_tournament=True
        )
        await self._database.write(reports.add, report)


def read_code(typed: str) -> str:
    try:
        return read_table_id(typed)
    except Refusal:
        raise no_tournament() from None


def _clean_name(typed: str) -> str:
    if name := clean_text(typed, models.LONGEST_NAME, "bad_name"):
        return name
    raise Refusal("bad_name", f"A tournament needs a name of 1 to {models.LONGEST_NAME} letters.")


def _start_time(body: models.NewTournament, now: float) -> float | None:
    if body.starts_at is None:
        if body.listed:
            raise Refusal("bad_request", 'A listed tournament needs a time: give "starts_at".')
        return None
    starts_at = body.starts_at / 1000
    if not now - _CLOCKS_DIFFER_BY <= starts_at <= now + models.DAYS_AHEAD * 24 * 3600:
        message = f"The start must be within {models.DAYS_AHEAD} days from now"
        raise Refusal("bad_time", f"{message}, in milliseconds since 1970 or in ISO 8601.")
    return max(starts_at, now)
