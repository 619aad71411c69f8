"""Worker processes that share one queue, for a server's bots and coach, and for the arena.

loky starts the processes and carries the calls. It has no timeout for a call, and one dead worker
breaks a whole executor. So each worker has a thread here, which times its calls and replaces it.
"""

import logging
import os
import threading
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import closing, suppress
from itertools import count
from queue import Empty, PriorityQueue
from typing import Any, NamedTuple

from begum.bots.workers.worker import Setup, Worker

log = logging.getLogger("begum.bots.crew")  # a released name

STARTING_SECONDS = 300.0  # compiling, on a slow and busy machine
LONGEST_BACKOFF = 60.0  # between attempts to start a worker that keeps failing

Call = tuple[Callable[..., Any], tuple[Any, ...]]


class WorkerLost(Exception):
    """The worker died, hung or was closed before it answered."""


class _Job(NamedTuple):
    plan: Callable[[], Call]
    answer: Future[Any]
    is_urgent: bool

    def claim(self) -> bool:
        """False if the job was cancelled while it waited."""
        return self.answer.running() or self.answer.set_running_or_notify_cancel()


class ProcessPool:
    def __init__(self, size: int, setup: Setup, seconds_per_call: float | None = None) -> None:
        """Workers start as they are needed, up to `size`."""
        self._size, self._setup, self._seconds_per_call = size, setup, seconds_per_call
        self.ready = 0  # workers that have run their initializer
        self.unanswered = 0
        self._jobs: PriorityQueue[tuple[bool, int, _Job | None]] = PriorityQueue()
        self._arrivals = count()
        self._supervisors: list[threading.Thread] = []
        self._lock = threading.RLock()
        self._closed: Future[None] = Future()  # a future, to be waited for beside a call's

    def start(self) -> None:
        """Start the first worker ahead of the first call."""
        self._grow(1)

    def submit(self, plan: Callable[[], Call], is_urgent: bool = False) -> Future[Any]:
        """Make the call that `plan` gives once a worker is free. Cancelling leaves the queue."""
        job = _Job(plan, Future(), is_urgent)
        with self._lock:
            if self._closed.done():
                raise WorkerLost("The workers have been closed.")
            self.unanswered += 1
            job.answer.add_done_callback(self._count_answer)
            self._queue(job)
            self._grow(self.unanswered)
        return job.answer

    def close(self) -> None:
        """End every worker. Calls that are running or waiting raise `WorkerLost`."""
        with self._lock:
            if self._closed.done():
                return
            self._closed.set_result(None)
            self._fail_queue("The workers have been closed.")
            for _ in self._supervisors:
                self._queue(None)
        for supervisor in self._supervisors:
            supervisor.join()

    def _queue(self, job: _Job | None) -> None:
        """Urgent jobs go first, and otherwise the oldest."""
        self._jobs.put((not (job and job.is_urgent), next(self._arrivals), job))

    def _count_answer(self, _: Future[Any]) -> None:
        with self._lock:
            self.unanswered -= 1

    def _grow(self, wanted: int) -> None:
        with self._lock:
            # The first starts alone: it fills the cache of compiled kernels for the rest.
            room = 0 if self._closed.done() else self._size if self.ready else 1
            while len(self._supervisors) < min(wanted, room):
                self._supervisors.append(threading.Thread(target=self._supervise, daemon=True))
                self._supervisors[-1].start()

    def _fail_queue(self, why: str) -> None:
        with suppress(Empty):
            while True:
                if (job := self._jobs.get_nowait()[-1]) and job.claim():
                    job.answer.set_exception(WorkerLost(why))

    def _supervise(self) -> None:
        backoff = 0.0
        while not wait([self._closed], backoff).done:
            try:
                with closing(Worker(self._setup)) as worker:
                    self._result(worker.submit(os.getpid), STARTING_SECONDS)
                    backoff = 0.0
                    self._serve(worker)
            except (WorkerLost, BrokenExecutor, OSError) as error:
                backoff = min(LONGEST_BACKOFF, 2 * backoff + 1)
                with self._lock:
                    if not self._closed.done():
                        log.warning("A bot worker could not start: %r", error)
                        if not self.ready:
                            self._fail_queue("No worker could start.")

    def _serve(self, worker: Worker) -> None:
        """Hand jobs to a worker until it is lost or the pool closes."""
        with self._lock:
            self.ready += 1
            self._grow(self.unanswered)
        try:
            while job := self._jobs.get()[-1]:
                if job.claim() and not self._run(worker, job):
                    if not self._closed.done():
                        log.warning("A bot worker was lost and is being replaced.")
                    return
        finally:
            with self._lock:
                self.ready -= 1

    def _run(self, worker: Worker, job: _Job) -> bool:
        """Whether the worker is fit for another job."""
        try:
            function, arguments = job.plan()
            call = worker.submit(function, *arguments)
            job.answer.set_result(self._result(call, self._seconds_per_call))
        except BrokenExecutor:  # It died while idle, so the job has not been tried.
            with self._lock:
                if self._closed.done():
                    job.answer.set_exception(WorkerLost("The workers have been closed."))
                else:
                    self._queue(job)
            return False
        except BaseException as error:  # whatever the call raised is its caller's to handle
            job.answer.set_exception(error)
            return not isinstance(error, WorkerLost)
        return True

    def _result(self, call: Future[Any], seconds: float | None) -> Any:
        wait([call, self._closed], seconds, FIRST_COMPLETED)
        if not call.done():
            raise WorkerLost("The worker did not answer in time, or was closed.")
        try:
            return call.result()
        except BrokenExecutor as error:
            raise WorkerLost("The worker died.") from error
