"""Counts each finished game, and tells people of their past ones."""

from sqlalchemy import Connection

from begum.features.history import counting, queries
from begum.features.history.queries import Json
from begum.features.ratings.service import Ratings
from begum.infra.jobs.queries import Job
from begum.play.event_log import events_after
from begum.play.live_table import LiveTable
from begum.play.projections import GAME_ENDED
from begum.play.services import Services
from begum.table import Phase, Refusal, Table, kinds
from begum.table.outcome import Outcome, outcome_of

_RATINGS_SHOWN = 200


class History:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        self._jobs = services.jobs
        self._ratings = services.get(Ratings)
        self._so_far = queries.ResultsSoFar()
        services.jobs.register(GAME_ENDED, self._count)
        services.background.every(5, self._adopt_uncounted)

    async def games(self, person: str, before: str | None, limit: int) -> Json:
        await self._jobs.caught_up()
        games = await self._database.read(queries.games, person, before, limit + 1)
        return {"games": games[:limit], "next": games[limit - 1]["id"] if games[limit:] else None}

    async def statistics(self, person: str, with_unfinished: bool) -> Json:
        await self._jobs.caught_up()
        if with_unfinished:
            tally = await self._database.read(queries.tally_so_far, person, self._so_far)
        else:
            tally = await self._database.read(queries.tally, person)
        if rating := await self._ratings.standing(person):
            shown = min(rating["games"], _RATINGS_SHOWN)
            rating["history"] = [
                {"at": round(at * 1000), "before": before, "rating": after}
                for at, before, after in await self._database.read(queries.ratings, person, shown)
            ]
        return tally._asdict() | {
            "average_place": round(tally.places / tally.games, 2) if tally.games else None,
            "points_per_hand": round(tally.points / tally.hands, 2) if tally.hands else None,
            "rating": rating,
        }

    async def result(self, live: LiveTable, person: str) -> Json:
        table = live.table
        if table.phase is not Phase.OVER:
            raise Refusal("game_not_over", "The game is not over yet.")
        if not kinds.policy(table).is_counted:
            raise Refusal("not_allowed", "A practice hand has no result.")
        # The server that saw it end may have died.
        await self._jobs.run_if_waiting(Job(GAME_ENDED, table.id))
        if found := await self._database.read(queries.described, [table.id], person):
            return found[0]
        raise Refusal("not_ready", "This game has not been counted yet.")

    async def _count(self, job: Job) -> None:
        table = (await self._tables.open(job.key)).table
        outcome = await self._database.read(_outcome, table)
        await self._database.write(counting.count, job, outcome)

    async def _adopt_uncounted(self) -> None:
        while table_ids := await self._database.read(counting.left_by_first_release):
            await self._database.write(counting.adopt, table_ids)
            self._jobs.wake(GAME_ENDED)


def _outcome(connection: Connection, table: Table) -> Outcome:
    return outcome_of(table, (logged.event for logged in events_after(connection, table.id)))
