"""Works through the jobs, one of each kind at a time, so that no kind waits for another."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from begum.infra.background import BackgroundTasks, logging_failure
from begum.infra.database import Database
from begum.infra.jobs import queries
from begum.infra.jobs.queries import CLAIM_SECONDS, Job

_FAILED = "A job failed, and will be tried again"
_LOOK_SECONDS = 2
_FAILURES_KEPT_SECONDS = 600


@dataclass
class _Queue:
    kind: str
    run: Callable[[Job], Awaitable[object]]
    most_attempts: int | None
    is_working: bool = False
    claimed: Job | None = None


class JobRunner:
    def __init__(
        self, database: Database, background: BackgroundTasks, clock: Callable[[], float]
    ) -> None:
        self._database = database
        self._background = background
        self._clock = clock
        self._queues: dict[str, _Queue] = {}
        self._at_once = asyncio.Lock()
        background.every(_LOOK_SECONDS, self._look)
        background.every(_FAILURES_KEPT_SECONDS, self._drop_failures)

    def register(
        self, kind: str, run: Callable[[Job], Awaitable[object]], most_attempts: int | None = None
    ) -> None:
        """`run` ends by calling `queries.finish`. Without `most_attempts`, a job that fails is
        tried ever more seldom, but never given up."""
        self._queues[kind] = _Queue(kind, run, most_attempts)

    def run_at_once(self, job: Job) -> None:
        """Does a short job that this server has just stored, ahead of any backlog."""
        if job.kind in self._queues:
            self._background.soon(self.run_if_waiting(job))

    async def run_if_waiting(self, job: Job) -> None:
        """It makes no claim: if another server does the job too, `finish` lets only one count."""
        async with self._at_once:  # one at a time, so that a burst cannot crowd out moves
            if found := await self._database.read(queries.look_up, job.kind, [job.key]):
                with logging_failure(_FAILED, kind=job.kind):
                    await self._queues[job.kind].run(found[job.key])

    async def caught_up(self) -> None:
        """Returns once the jobs that were to run at once are done."""
        async with self._at_once:
            return

    def is_working(self, kind: str) -> bool:
        return self._queues[kind].is_working

    def wake(self, kind: str) -> None:
        queue = self._queues[kind]
        if not queue.is_working:
            queue.is_working = True
            self._background.soon(self._work(queue))

    async def _look(self) -> None:
        now = self._clock()
        for queue in self._queues.values():
            if queue.claimed:
                await self._database.write(queries.hold, queue.claimed, now + CLAIM_SECONDS)
            elif await self._database.read(queries.any_free, queue.kind, queue.most_attempts, now):
                self.wake(queue.kind)

    async def _work(self, queue: _Queue) -> None:
        try:
            while job := await self._claim(queue):
                queue.claimed = job
                with logging_failure(_FAILED, kind=job.kind):
                    await queue.run(job)
                    continue
                queue.claimed = None
                if queue.most_attempts is None:
                    wait = queries.retry_wait(job.attempts)
                    await self._database.write(queries.hold, job, self._clock() + wait)
        finally:
            queue.is_working, queue.claimed = False, None

    async def _claim(self, queue: _Queue) -> Job | None:
        now = self._clock()
        return await self._database.write(
            queries.claim, queue.kind, queue.most_attempts, now, now + CLAIM_SECONDS
        )

    async def _drop_failures(self) -> None:
        """Lets what was given up be asked for again."""
        before = self._clock() - _FAILURES_KEPT_SECONDS
        for kind, queue in self._queues.items():
            if queue.most_attempts:
                await self._database.write(queries.drop_failed, kind, queue.most_attempts, before)
