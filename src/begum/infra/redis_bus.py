"""The bus of several servers, over Redis. While Redis is down, games go on a little slower."""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import Callable, Collection, Mapping

import orjson
from redis.asyncio import Redis
from redis.exceptions import RedisError

from begum.infra.bus import Bus

log = logging.getLogger("begum.service.redis_bus")  # its released name

_CHANNEL = "begum"
_OUTBOX = 10_000
_RETRY_SECONDS = 0.5
_SIGHTING_LASTS = 120
_RELEARN_SECONDS = 15  # after an outage, until every server has shared its sightings again
_FAILURES = (RedisError, OSError)


class RedisBus(Bus):
    has_peers = True

    def __init__(self, url: str, clock: Callable[[], float]) -> None:
        super().__init__()
        self._redis = Redis.from_url(url, socket_timeout=1, socket_connect_timeout=1, retry=None)
        self._clock = clock
        self._name = secrets.token_hex(8)
        self._outbox: deque[tuple[str, object]] = deque(maxlen=_OUTBOX)
        self._has_mail = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self._failed_at = float("-inf")
        self.is_listening = asyncio.Event()

    async def open(self) -> None:
        self._tasks = [asyncio.create_task(self._send()), asyncio.create_task(self._listen())]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._redis.aclose()

    def tell_others(self, topic: str, message: object) -> None:
        self._outbox.append((topic, message))
        self._has_mail.set()

    async def _send(self) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            letter = orjson.dumps([self._name, list(self._outbox)])
            self._outbox.clear()
            try:
                await self._redis.publish(_CHANNEL, letter)
            except _FAILURES as error:
                self._note(error)

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub(ignore_subscribe_messages=True) as channel:
                    await channel.subscribe(_CHANNEL)
                    self.is_listening.set()
                    while True:
                        if letter := await channel.get_message(timeout=_RELEARN_SECONDS):
                            self._read(letter["data"])
            except _FAILURES as error:
                self.is_listening.clear()
                self._note(error)
                await asyncio.sleep(_RETRY_SECONDS)

    def _read(self, letter: bytes) -> None:
        try:
            sender, messages = orjson.loads(letter)
            for topic, message in () if sender == self._name else messages:
                self._deliver(topic, message)
        except Exception:
            log.exception("A message from another server could not be handled")

    def _note(self, error: Exception) -> None:
        if not self._is_shaky():
            log.warning("Redis failed: %s", error)
        self._failed_at = self._clock()

    def _is_shaky(self) -> bool:
        return self._clock() < self._failed_at + _RELEARN_SECONDS

    async def count(self, key: str, seconds: int) -> int:
        name = f"begum:count:{key}"
        pipeline = self._redis.pipeline()
        pipeline.incr(name)
        pipeline.expire(name, seconds)
        try:
            count, _ = await pipeline.execute()
        except _FAILURES as error:
            self._note(error)
            return 0
        return int(count)

    async def share_sightings(self, sightings: Mapping[str, float]) -> None:
        pipeline = self._redis.pipeline(transaction=False)
        for key, at in sightings.items():
            pipeline.set(f"begum:seen:{key}", at, ex=_SIGHTING_LASTS)
        try:
            await pipeline.execute()
        except _FAILURES as error:
            self._note(error)

    async def sightings(self, keys: Collection[str]) -> dict[str, float] | None:
        try:
            times = await self._redis.mget([f"begum:seen:{key}" for key in keys])
        except _FAILURES as error:
            self._note(error)
            return None
        if self._is_shaky():
            return None
        return {key: float(at) for key, at in zip(keys, times, strict=True) if at}


def check_reachable(url: str) -> None:
    """Raises ValueError with the cause, so that a wrong URL is caught at the start."""
    from redis import Redis as BlockingRedis

    try:
        with BlockingRedis.from_url(url, socket_connect_timeout=3, retry=None) as client:
            client.ping()
    except _FAILURES as error:
        raise ValueError(str(error)) from None
