"""Reviews hands in the background, a decision at a time, and keeps the results."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson

from begum import coach
from begum.coach.results import HandReview
from begum.features.reviews import queries
from begum.features.reviews.queries import REVIEW
from begum.infra.jobs import queries as jobs
from begum.infra.jobs.queries import Job
from begum.play.services import Services
from begum.rules import Record
from begum.table import Refusal

MOST_ATTEMPTS = 3  # claims in a row that grade nothing


class Progress(NamedTuple):
    state: str  # waiting, running, done or failed
    graded: int = 0
    decisions: int | None = None
    review: HandReview | None = None


class Reviewer:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._database = services.database
        self._clock = services.clock
        services.jobs.register(REVIEW, self._review, MOST_ATTEMPTS)

    async def ask(
        self, records: Sequence[str], seat: int, first: int, person: str
    ) -> list[Progress]:
        """How the reviews of one seat's hands stand. Queues any that are new, `first` foremost."""
        wanted = [_job(record, seat, person) for record in records]
        keys = [job.key for job in wanted]
        found = await self._database.read(queries.look_up, keys)
        missing = {job.key: job for job in (wanted[first], *wanted) if job.key not in found}
        if missing:
            room = self._services.limits.reviews_per_person, self._services.limits.reviews
            await self._database.write(queries.enqueue, [*missing.values()], self._clock(), *room)
            found = await self._database.read(queries.look_up, keys)
        if keys[first] not in found:
            message = "Too many reviews are waiting just now. Please try again in a minute."
            raise Refusal("coach_busy", message)
        await self._bring_forward(keys[first], found, person)
        if missing:
            self._services.jobs.wake(REVIEW)
        return [_progress(found.get(key), self._clock()) for key in keys]

    async def _bring_forward(self, key: str, found: dict[str, str | Job], person: str) -> None:
        """Swaps a hand with the foremost of the same person's, which passes nobody else."""
        theirs = {
            job.key: job
            for job in found.values()
            if isinstance(job, Job) and job.person_id == person and not job.attempts
        }
        if key in theirs:
            foremost = min(theirs.values(), key=lambda job: job.due_at)
            if foremost.key != key:
                await self._database.write(jobs.swap_places, theirs[key], foremost)

    async def _review(self, job: Job) -> None:
        data = orjson.loads(job.data)
        record, seat = Record.parse(orjson.loads(data["record"])), data["seat"]
        decisions, verdicts = coach.decisions(record, seat), data["verdicts"]
        data["decisions"] = len(decisions)
        for decision in decisions[len(verdicts) :]:
            verdicts.append(
                await self._services.bots.analyse(coach.review_decision, decision, background=True)
            )
            await self._database.write(jobs.save_progress, job, data)
        review = orjson.dumps(coach.summarise_hand(record, seat, verdicts)).decode()
        await self._database.write(queries.finish, job, review, self._clock())


def _job(record: str, seat: int, person: str) -> Job:
    key = queries.key_of(record, seat)
    data = {"record": record, "seat": seat, "decisions": None, "verdicts": []}
    return Job(REVIEW, key, person, orjson.dumps(data).decode())


def _progress(found: str | Job | None, now: float) -> Progress:
    if isinstance(found, str):
        review: HandReview = orjson.loads(found)
        return Progress("done", len(review["decisions"]), len(review["decisions"]), review)
    if found is None or not found.attempts:
        return Progress("waiting")
    has_failed = found.attempts >= MOST_ATTEMPTS and found.claimed_until <= now
    data = orjson.loads(found.data)
    return Progress("failed" if has_failed else "running", len(data["verdicts"]), data["decisions"])
