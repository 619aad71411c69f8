"""A pool of worker processes that share one queue. A worker that dies or hangs is replaced."""

import asyncio
import contextlib
import logging
import os
import pickle
import sys
from collections.abc import Callable
from typing import Any, NamedTuple

from begum.bots.workers.worker import LENGTH, frame

log = logging.getLogger(__name__)

STARTING_SECONDS = 300.0  # compiling, on a slow and busy machine
LONGEST_REST = 60.0  # between attempts to start a worker that keeps failing


class WorkerLost(Exception):
    """The worker died, hung or was closed before it answered."""


Call = tuple[Callable[..., Any], tuple[Any, ...]]


class _Job(NamedTuple):
    plan: Callable[[], Call]
    answer: asyncio.Future[Any]


class ProcessPool:
    def __init__(self, size: int, niceness: int, seconds_per_call: float) -> None:
        self.size, self._niceness, self._seconds_per_call = size, niceness, seconds_per_call
        self.ready = 0  # workers that have their kernels
        self.unanswered = 0
        self._jobs: asyncio.Queue[_Job] = asyncio.Queue()
        self._supervisors: list[asyncio.Task[None]] = []
        self._closed = False

    def spawn(self) -> None:
        """Start one more worker, if there is room and the others are busy."""
        spawned = len(self._supervisors)
        # One at a time: the first fills the cache of compiled kernels for the rest.
        if not self._closed and spawned < self.size and self.unanswered >= spawned == self.ready:
            self._supervisors.append(asyncio.create_task(self._supervise()))

    async def run(self, plan: Callable[[], Call]) -> Any:
        """Make the call that `plan` gives once a worker is free. Cancelling leaves the queue."""
        if self._closed:
            raise WorkerLost("The workers have been closed.")
        self.spawn()
        job = _Job(plan, asyncio.get_running_loop().create_future())
        self._jobs.put_nowait(job)
        self.unanswered += 1
        try:
            return await job.answer
        finally:
            self.unanswered -= 1

    async def close(self) -> None:
        self._closed = True
        for supervisor in self._supervisors:
            supervisor.cancel()
        await asyncio.gather(*self._supervisors, return_exceptions=True)
        self._fail_queue("The workers have been closed.")

    def _fail_queue(self, why: str) -> None:
        while not self._jobs.empty():
            _settle(self._jobs.get_nowait(), False, WorkerLost(why))

    async def _supervise(self) -> None:
        rest = 0.0
        while True:
            process = None
            try:
                process = await self._start_process()
                async with asyncio.timeout(STARTING_SECONDS):
                    await _receive(process)
                rest = 0.0
                await self._serve(process)
            except (OSError, EOFError) as error:
                log.warning("A bot worker could not start: %r", error)
                rest = min(LONGEST_REST, 2 * rest + 1)
                if not self.ready:
                    self._fail_queue("No worker could start.")
            finally:
                if process:
                    await _kill(process)
            await asyncio.sleep(rest)

    async def _start_process(self) -> asyncio.subprocess.Process:
        # It imports what this process would, whatever lies in the working directory.
        path = os.pathsep.join(sys.path)
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "begum.bots.workers.worker", str(self._niceness)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYTHONPATH": path},
        )

    async def _serve(self, process: asyncio.subprocess.Process) -> None:
        """Hand jobs to a worker until it is lost."""
        assert process.stdin
        self.ready += 1
        try:
            while True:
                job = await self._jobs.get()
                if job.answer.done():
                    continue
                if process.returncode is not None:
                    self._jobs.put_nowait(job)
                    return
                try:
                    process.stdin.write(frame(job.plan()))
                    async with asyncio.timeout(self._seconds_per_call):
                        _settle(job, *await _receive(process))
                except (OSError, EOFError) as error:
                    log.warning("A bot worker was lost and is being replaced: %r", error)
                    return
                except Exception as error:  # A call or an answer that pickle cannot carry.
                    _settle(job, False, error)
                finally:
                    _settle(job, False, WorkerLost("The worker did not answer."))
        finally:
            self.ready -= 1


async def _kill(process: asyncio.subprocess.Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        process.kill()
    ended = asyncio.create_task(process.communicate(b""))
    try:
        await asyncio.shield(ended)
    finally:
        await ended  # Even when the pool is being closed, leave no zombie and no open pipe.


async def _receive(process: asyncio.subprocess.Process) -> Any:
    assert process.stdout
    (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
    return pickle.loads(await process.stdout.readexactly(length))


def _settle(job: _Job, succeeded: bool, outcome: Any) -> None:
    if job.answer.done():
        return
    if succeeded:
        job.answer.set_result(outcome)
    else:
        job.answer.set_exception(outcome)
