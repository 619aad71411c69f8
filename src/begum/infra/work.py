"""Measures the CPU time of one piece of work, on the event loop and in the threads that it uses.

A context variable would not do: a task inherits it, and one that a request happens to start, such
as the log's writer, goes on to work for everyone.
"""

import threading
import types
from collections.abc import AsyncIterator, Callable, Coroutine, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, ParamSpec, TypeVar

_Args = ParamSpec("_Args")
_Result = TypeVar("_Result")


class Meter(NamedTuple):
    cpu_clock: Callable[[], float]  # of the thread that reads it
    charge: Callable[[float], None]  # is given the seconds, once the work has ended


class _Running(threading.local):
    meter: Meter | None = None
    spent: list[float]  # a list, since several threads add to it


_running = _Running()


async def measured(meter: Meter, work: Coroutine[Any, Any, _Result]) -> _Result:
    spent: list[float] = []
    try:
        return await _step_through(meter, spent, work)
    finally:
        meter.charge(sum(spent))


def declare(seconds: float) -> None:
    """Adds to the work that is being measured, for what is spent other than CPU."""
    if _running.meter:
        _running.spent.append(seconds)


def for_same_caller(work: Coroutine[Any, Any, _Result]) -> Coroutine[Any, Any, _Result]:
    """For a new task whose work counts like that of the request which starts it."""
    return measured(_running.meter, work) if _running.meter else work


def stream_for_same_caller(parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    """For a streamed answer, which Starlette reads in a task of its own."""
    return _measured_stream(_running.meter, parts) if _running.meter else parts


async def _measured_stream(meter: Meter, parts: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    async def next_part() -> bytes | None:
        return await anext(parts, None)

    while (part := await measured(meter, next_part())) is not None:
        yield part


@types.coroutine
def _step_through(
    meter: Meter, spent: list[float], work: Coroutine[Any, Any, _Result]
) -> Generator[Any, None, _Result]:
    """`await work`, with the clock read around each step, so that waiting counts for nothing."""
    error: BaseException | None = None
    while True:
        _running.meter, _running.spent, began = meter, spent, meter.cpu_clock()
        try:
            awaited = work.throw(error) if error else work.send(None)
        except StopIteration as end:
            result: _Result = end.value
            return result
        finally:
            _running.meter = error = None
            spent.append(meter.cpu_clock() - began)
        try:
            yield awaited
        except BaseException as thrown:
            error = thrown


class MeteredThreads(ThreadPoolExecutor):
    """A job's time is added to that of the measured work which submits it."""

    def submit(
        self, job: Callable[_Args, _Result], /, *args: _Args.args, **kwargs: _Args.kwargs
    ) -> Future[_Result]:
        if _running.meter is None:
            return super().submit(job, *args, **kwargs)
        cpu_clock, spent = _running.meter.cpu_clock, _running.spent

        def timed() -> _Result:
            began = cpu_clock()
            try:
                return job(*args, **kwargs)
            finally:
                spent.append(cpu_clock() - began)

        return super().submit(timed)
