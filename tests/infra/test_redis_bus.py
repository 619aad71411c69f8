import asyncio
import time

from begum.infra.redis_bus import RedisBus


def test_no_count_is_lost_when_many_are_made_at_once(redis):
    async def count_all():
        bus = RedisBus(redis.url, time.time)
        await bus.open()
        try:
            return await asyncio.gather(*(bus.count("guests", 60) for _ in range(150)))
        finally:
            await bus.close()

    assert sorted(asyncio.run(count_all())) == list(range(1, 151))
