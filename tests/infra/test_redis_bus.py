import asyncio
import time

from begum.infra.redis_bus import RedisBus


def with_bus(redis, use):
    async def run():
        bus = RedisBus(redis.url, time.time)
        await bus.open()
        try:
            return await use(bus)
        finally:
            await bus.close()

    return asyncio.run(run())


def test_no_count_is_lost_when_many_are_made_at_once(redis):
    counts = with_bus(
        redis, lambda bus: asyncio.gather(*(bus.count("guests", 60) for _ in range(150)))
    )
    assert sorted(counts) == list(range(1, 151))


def test_the_sightings_of_a_crowd_are_all_shared(redis):
    seen = {f"person {number}": number + 0.5 for number in range(450)}
    with_bus(redis, lambda bus: bus.share_sightings(seen))
    assert with_bus(redis, lambda bus: bus.sightings(seen)) == seen
