import asyncio
from contextlib import suppress

from begum.infra.background import BackgroundTasks


async def test_a_task_that_swallows_its_cancellation_is_still_stopped():
    background, waiting = BackgroundTasks(), asyncio.Event()
    steps = []

    async def job():
        waiting.set()
        with suppress(asyncio.CancelledError):
            await asyncio.Future()
        try:
            await asyncio.Future()
        finally:
            steps.append("ended")

    background.soon(job())
    await waiting.wait()
    async with asyncio.timeout(60):
        await background.stop()
    assert steps == ["ended"]
