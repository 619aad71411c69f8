import asyncio
import threading

import pytest

from begum.infra.work import (
    Meter,
    MeteredThreads,
    for_same_caller,
    measured,
    stream_for_same_caller,
)


class Cpu(threading.local):
    used = 0

    def __call__(self):
        return self.used

    def use(self, seconds):
        self.used += seconds


cpu = Cpu()


async def work(*steps):
    for seconds in steps:
        cpu.use(seconds)
        await asyncio.sleep(0)
    return "done"


async def test_work_that_runs_side_by_side_is_told_apart():
    one, other = [], []
    answers = await asyncio.gather(
        measured(Meter(cpu, one.append), work(1, 2, 4)),
        work(100, 100),
        measured(Meter(cpu, other.append), work(10, 20)),
    )
    assert (answers, one, other) == (["done"] * 3, [7], [30])


async def test_threads_count_and_tasks_only_if_they_are_for_the_caller():
    async def parts():
        cpu.use(4)
        yield b""

    async def read(stream):
        return [part async for part in stream]

    async def request(threads):
        await asyncio.wrap_future(threads.submit(cpu.use, 1))
        await asyncio.create_task(work(100))
        await asyncio.create_task(for_same_caller(work(2)))
        return await asyncio.create_task(read(stream_for_same_caller(parts())))

    charged = []
    with MeteredThreads(1) as threads:
        assert await measured(Meter(cpu, charged.append), request(threads)) == [b""]
        await asyncio.wrap_future(threads.submit(cpu.use, 100))
    assert sum(charged) == 7


async def test_work_that_is_cancelled_cleans_up_and_is_charged():
    async def request():
        try:
            await asyncio.Future()
        finally:
            await work(3)

    charged = []
    task = asyncio.create_task(measured(Meter(cpu, charged.append), request()))
    await asyncio.sleep(0)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert charged == [3]
