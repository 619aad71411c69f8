"""Gives each person one table a day, counts it, and says how the day stands."""

from datetime import date, timedelta
from functools import partial

from begum.features.daily import days, expert, models, queries, reports
from begum.features.daily.days import Today
from begum.features.daily.deals import OPPONENTS, RULES, SEAT, hand_seeds
from begum.features.daily.queries import Try
from begum.features.daily.reports import Reader
from begum.features.daily.signing_in import SigningIn
from begum.infra.jobs.queries import Job
from begum.play.event_log import Conflict
from begum.play.projections import DAILY_ENDED
from begum.play.services import Services
from begum.table import Refusal, duplicate
from begum.table.state import Day

PAST_DAYS = 365  # which also bounds the work that `expert` can be asked for


class Daily:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._jobs = services.jobs
        self._zone = services.time_zone
        services.jobs.register(DAILY_ENDED, self._count)
        services.jobs.register(expert.EXPERT, partial(expert.play_day, services))
        SigningIn(services)

    async def play(self, person: str, address: str, day: date | None) -> Try:
        """Someone's one table for a day, or for today."""
        today = await self._today()
        day = day or today.date
        while True:
            mine = await self._database.read(queries.try_of, person, day)
            if mine and not mine.is_discarded:
                return mine
            if not _first(today) <= day <= today.date:
                raise _no_day(today)
            await self._services.new_tables.allow(person, address)
            try:
                return await self._begin(person, day, today, mine)
            except Conflict:  # another request of theirs was first
                continue

    async def today(self, reader: Reader) -> models.DailyToday:
        today = await self._today()
        await self._wait_for_counting(reader)
        now = self._services.clock()
        return await self._database.read(reports.of_today, today, now, self._zone, reader)

    async def day(self, day: date, reader: Reader) -> models.DailyDay:
        today = await self._check_day(day)
        await self._wait_for_counting(reader)
        return await self._database.read(reports.of_day, day, today, reader)

    async def standings(self, day: date, reader: Reader, limit: int) -> models.DailyStandings:
        await self._check_day(day)
        await self._wait_for_counting(reader)
        return await self._database.read(reports.standings, day, reader, limit)

    async def calendar(self, month: str | None, reader: Reader) -> models.DailyCalendar:
        today = await self._today()
        month = month or f"{today.date:%Y-%m}"
        await self._wait_for_counting(reader)
        start = date.fromisoformat(f"{month}-01")
        found = await self._database.read(reports.month, start, today.date, reader)
        return models.DailyCalendar(month=month, first=_first(today), today=today.date, days=found)

    async def _today(self) -> Today:
        now = self._services.clock()
        while not (today := await self._database.read(days.today, now, self._zone)):
            await self._database.write(days.turn, now, self._zone)
        return today

    async def _check_day(self, day: date) -> Today:
        """A day that is too old to play can still be looked at."""
        today = await self._today()
        is_too_old = day < _first(today) and not await self._database.read(days.look_up, day)
        if day > today.date or is_too_old:
            raise _no_day(today)
        return today

    async def _begin(self, person: str, day: date, today: Today, discarded: Try | None) -> Try:
        if day == today.date:
            seed, ends_at = today.seed, today.ends_at
        else:
            seed, ends_at = await self._database.write(days.past_seed, day), 0
        draft = self._services.tables.draft()
        new = Try(draft.table.id, day, ranked=day == today.date and not discarded)
        duplicate.open_table(
            draft,
            Day(day.isoformat(), new.ranked, ends_at),
            [person if seat == SEAT else None for seat in RULES.seats],
            RULES,
            [OPPONENTS] * RULES.players,
            hand_seeds(seed, day),
        )
        await self._services.tables.add(
            draft, lambda connection: queries.begin(connection, person, new, discarded, draft.now)
        )
        self._jobs.wake(expert.EXPERT)
        return new

    async def _count(self, job: Job) -> None:
        table = (await self._services.tables.open(job.key)).table
        hands = [score.points[SEAT] for score in table.sheet]
        await self._database.write(queries.count, job, hands, table.changed_at)

    async def _wait_for_counting(self, reader: Reader) -> None:
        """The reader's game may have just ended, on another server or on one that has died."""
        await self._jobs.caught_up()
        if reader.person:
            for mine in await self._database.read(queries.uncounted, reader.person.id):
                await self._jobs.run_if_waiting(Job(DAILY_ENDED, mine.table_id))


def _first(today: Today) -> date:
    return today.date - timedelta(PAST_DAYS)


def _no_day(today: Today) -> Refusal:
    return Refusal("no_day", f"There are daily deals from {_first(today)} to {today.date}.")
