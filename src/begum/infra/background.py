"""Work that a server does in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager

from begum.infra.database import StoreError

log = logging.getLogger("begum.service.chores")  # its released name

_SECONDS_TO_CLEAN_UP = 0.5

Task = Callable[[], Awaitable[object]]


class BackgroundTasks:
    def __init__(self) -> None:
        self._regular: list[tuple[float, Task]] = []
        self._tasks: set[asyncio.Task[object]] = set()
        self._stopped = False

    def every(self, seconds: float, task: Task) -> None:
        """Before `start`. A task reads the server's clock; `seconds` is only how often it looks."""
        self._regular.append((seconds, task))

    def soon(self, job: Coroutine[object, None, object]) -> None:
        if self._stopped:
            job.close()
            return
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def start(self) -> None:
        for seconds, task in self._regular:
            self.soon(_repeat(seconds, task))

    async def run_now(self) -> None:
        """Does every regular task once, as after a jump of the clock."""
        for _, task in self._regular:
            await task()

    async def stop(self) -> None:
        self._stopped = True
        await cancel_all(self._tasks)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)


async def cancel_all(tasks: Iterable[asyncio.Task[object]]) -> None:
    """Asks until they have ended: Python 3.11's `wait_for`, which redis-py sends with, swallows a
    cancellation that comes just as it finishes."""
    running = set(tasks)
    while running:
        for task in running:
            task.cancel()
        _, running = await asyncio.wait(running, timeout=_SECONDS_TO_CLEAN_UP)


async def _repeat(seconds: float, task: Task) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await task()
        except Exception as error:
            _report(error)


def _report(error: BaseException) -> None:
    if not isinstance(error, StoreError):  # the store has logged its own
        log.error("A background job failed", exc_info=error)


@contextmanager
def logging_failure(message: str, **fields: object) -> Iterator[None]:
    """Wraps one item of a queue, so that a bad one holds up none of the others."""
    try:
        yield
    except StoreError:
        raise  # the next item would fail too, and all can be tried again
    except Exception:
        log.exception(message, extra={"fields": fields})
