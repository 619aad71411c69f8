"""Reviews hands in the background, a decision at a time, and keeps the results."""

import hashlib
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

import orjson
from sqlalchemy.exc import IntegrityError

from begum import coach
from begum.bots.workers.bot_pool import BotPool
from begum.coach.results import HandReview
from begum.features.reviews import queries as reviews
from begum.features.reviews.queries import Job, Waiting, Wanted
from begum.infra.background import BackgroundTasks
from begum.infra.database import Database, StoreError
from begum.infra.limits import Limits
from begum.rules import Record
from begum.table import Refusal

log = logging.getLogger("begum.service.reviewer")  # its released name

_LOOK_SECONDS = 4
_CLAIM_SECONDS = 15
_FAILURES_KEPT_SECONDS = 600


class Progress(NamedTuple):
    state: str  # waiting, running, done or failed
    graded: int = 0
    decisions: int | None = None
    review: HandReview | None = None


class Reviewer:
    def __init__(
        self,
        database: Database,
        bots: BotPool,
        background: BackgroundTasks,
        limits: Limits,
        clock: Callable[[], float],
    ) -> None:
        self._database = database
        self._bots = bots
        self._background = background
        self._limits = limits
        self._clock = clock
        self.is_working = False
        self._claimed: str | None = None
        background.every(_LOOK_SECONDS, self._look)
        background.every(_FAILURES_KEPT_SECONDS, self._drop_failures)

    async def ask(
        self, records: Sequence[str], seat: int, first: int, person: str
    ) -> list[Progress]:
        """How the reviews of one seat's hands stand. Queues any that are new, `first` foremost."""
        wanted = [Wanted(_key(record, seat), record, seat) for record in records]
        keys = [job.key for job in wanted]
        found = await self._database.read(reviews.look_up, keys)
        missing = {job.key: job for job in (wanted[first], *wanted) if job.key not in found}
        if missing:
            await self._enqueue(list(missing.values()), person)
            found = await self._database.read(reviews.look_up, keys)
        if keys[first] not in found:
            message = "Too many reviews are waiting just now. Please try again in a minute."
            raise Refusal("coach_busy", message)
        await self._bring_forward(keys[first], found, person)
        if missing:
            self._start_work()
        return [_progress(found.get(key), self._clock()) for key in keys]

    async def _enqueue(self, wanted: list[Wanted], person: str) -> None:
        room = self._limits.reviews_per_person, self._limits.reviews
        with suppress(IntegrityError):  # someone else asked at the same moment
            await self._database.write(reviews.enqueue, wanted, person, self._clock(), *room)

    async def _bring_forward(self, key: str, found: dict[str, str | Waiting], person: str) -> None:
        """Swaps a hand with the foremost of the same person's, which passes nobody else."""
        places = {
            other: job.due_at
            for other, job in found.items()
            if isinstance(job, Waiting) and job.person == person and not job.attempts
        }
        if key in places and (foremost := min(places, key=places.__getitem__)) != key:
            await self._database.write(reviews.move, {key: places[foremost], foremost: places[key]})

    async def _look(self) -> None:
        now = self._clock()
        if self._claimed:
            await self._database.write(reviews.hold, self._claimed, now + _CLAIM_SECONDS)
        elif await self._database.read(reviews.any_free, now):
            self._start_work()

    async def _drop_failures(self) -> None:
        await self._database.write(reviews.drop_failures, self._clock() - _FAILURES_KEPT_SECONDS)

    def _start_work(self) -> None:
        if not self.is_working:
            self.is_working = True
            self._background.soon(self._work())

    async def _work(self) -> None:
        try:
            while job := await self._claim():
                self._claimed = job.key
                try:
                    await self._review(job)
                except StoreError:
                    raise
                except Exception:
                    log.exception("A review failed. It is tried again when its claim lapses.")
        finally:
            self.is_working, self._claimed = False, None

    async def _claim(self) -> Job | None:
        now = self._clock()
        return await self._database.write(reviews.claim, now, now + _CLAIM_SECONDS)

    async def _review(self, job: Job) -> None:
        record = Record.parse(orjson.loads(job.record))
        decisions = coach.decisions(record, job.seat)
        verdicts = orjson.loads(job.verdicts)
        for decision in decisions[len(verdicts) :]:
            verdicts.append(
                await self._bots.analyse(coach.review_decision, decision, background=True)
            )
            graded = orjson.dumps(verdicts).decode()
            await self._database.write(reviews.note_progress, job.key, len(decisions), graded)
        review = orjson.dumps(coach.summarise_hand(record, job.seat, verdicts)).decode()
        await self._database.write(reviews.finish, job.key, review, self._clock())


def _key(record: str, seat: int) -> str:
    return hashlib.sha256(f"{coach.VERSION} {seat} {record}".encode()).hexdigest()


def _progress(found: str | Waiting | None, now: float) -> Progress:
    if isinstance(found, str):
        review: HandReview = orjson.loads(found)
        return Progress("done", len(review["decisions"]), len(review["decisions"]), review)
    if found is None or not found.attempts:
        return Progress("waiting")
    state = "failed" if found.has_failed(now) else "running"
    return Progress(state, len(orjson.loads(found.verdicts)), found.decisions)
