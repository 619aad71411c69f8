"""The bus of several servers, over Redis. While Redis is down, games go on a little slower."""

import asyncio
import logging
import secrets
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from typing import Any

import orjson
from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

from begum.infra.background import cancel_all
from begum.infra.bus import FOLLOWED, Bus

log = logging.getLogger("begum.service.redis_bus")  # its released name

_EVERYONE = "begum"  # the channel that all servers hear
_TABLE = "begum:table:"  # and its id: the channel of those with a listener at it
_CONNECTIONS = 16
_SECONDS_IN_QUEUE = 3
_SECONDS_TO_ANSWER = 1
_OUTBOX = 10_000
_RETRY_SECONDS = 0.5
_SIGHTING_LASTS = 120
_SIGHTINGS_AT_ONCE = 200  # writing and reading them holds up the event loop
_RELEARN_SECONDS = 15  # after an outage, until every server has shared its sightings again
_FAILURES = (RedisError, OSError)


class RedisBus(Bus):
    has_peers = True

    def __init__(self, url: str, clock: Callable[[], float]) -> None:
        super().__init__()
        # The default pool fails a command when all its connections are in use. This one queues it.
        pool = BlockingConnectionPool.from_url(
            url,
            max_connections=_CONNECTIONS,
            timeout=_SECONDS_IN_QUEUE,
            socket_timeout=_SECONDS_TO_ANSWER,
            socket_connect_timeout=_SECONDS_TO_ANSWER,
        )
        self._redis = Redis.from_pool(pool)
        self._clock = clock
        self._name = secrets.token_hex(8)
        self._outbox: deque[tuple[str | None, str, object]] = deque(maxlen=_OUTBOX)
        self._has_mail = asyncio.Event()
        self._followers: Counter[str] = Counter()  # by table
        self._unconfirmed: dict[str, asyncio.Event] = {}
        self._to_tell_redis: set[str] = set()  # tables that gained or lost their last follower
        self._has_changes = asyncio.Event()
        self._has_old_peers = False
        self._tasks: list[asyncio.Task[None]] = []
        self._failed_at = float("-inf")
        self.is_listening = asyncio.Event()

    async def open(self) -> None:
        self._tasks = [asyncio.create_task(self._send()), asyncio.create_task(self._listen())]

    async def close(self) -> None:
        await cancel_all(self._tasks)
        await self._redis.aclose()

    def tell_others(self, topic: str, message: object, table_id: str | None = None) -> None:
        self._outbox.append((table_id, topic, message))
        self._has_mail.set()

    async def _send(self) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            letters = defaultdict(list)
            for table_id, topic, message in self._outbox:
                to_all = table_id is None or self._has_old_peers
                letters[_EVERYONE if to_all else f"{_TABLE}{table_id}"].append((topic, message))
            self._outbox.clear()
            pipeline = self._redis.pipeline(transaction=False)
            for channel, messages in letters.items():
                pipeline.publish(channel, orjson.dumps([self._name, messages]))
            try:
                await pipeline.execute()
            except _FAILURES as error:
                self._note(error)

    async def look_for_old_servers(self) -> None:
        """Servers of earlier releases follow no table, so while one is left all hear everything.
        They alone are counted here, since newer ones subscribe to that channel as a pattern."""
        try:
            [(_, count)] = await self._redis.pubsub_numsub(_EVERYONE)
        except _FAILURES as error:
            self._note(error)
        else:
            self._has_old_peers = count > 0

    async def follow(self, table_id: str) -> None:
        self._followers[table_id] += 1
        if self._followers[table_id] == 1:
            self._unconfirmed[table_id] = asyncio.Event()
            self._changed([table_id])
        if (confirmed := self._unconfirmed.get(table_id)) and self.is_listening.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(confirmed.wait(), _SECONDS_TO_ANSWER)

    def unfollow(self, table_id: str) -> None:
        self._followers[table_id] -= 1
        if not self._followers[table_id]:
            del self._followers[table_id]
            self._unconfirmed.pop(table_id, None)
            self._changed([table_id])

    def follows(self, table_id: str) -> bool:
        return table_id in self._followers

    def _changed(self, table_ids: Iterable[str]) -> None:
        self._to_tell_redis.update(table_ids)
        self._has_changes.set()

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as channels, asyncio.TaskGroup() as group:
                    await channels.psubscribe(_EVERYONE)
                    await self.look_for_old_servers()
                    self._changed(self._followers)
                    group.create_task(self._keep_subscribed(channels))
                    async for message in channels.listen():
                        self._hear(message)
            except* _FAILURES as errors:
                self._note(errors.exceptions[0])
            self.is_listening.clear()
            self._to_tell_redis.clear()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _keep_subscribed(self, channels: PubSub) -> None:
        while await self._has_changes.wait():
            self._has_changes.clear()
            changed, self._to_tell_redis = self._to_tell_redis, set()
            wanted = set(filter(self.follows, changed))
            if wanted:
                await channels.subscribe(*(_TABLE + table_id for table_id in wanted))
            if unwanted := changed - wanted:
                await channels.unsubscribe(*(_TABLE + table_id for table_id in unwanted))

    def _hear(self, message: Mapping[str, Any]) -> None:
        match message["type"]:
            case "message" | "pmessage":
                self._read(message["data"])
            case "psubscribe":
                self.is_listening.set()
            case "subscribe":
                table_id = message["channel"].decode().removeprefix(_TABLE)
                if confirmed := self._unconfirmed.pop(table_id, None):
                    confirmed.set()
                self._deliver(FOLLOWED, table_id)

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
        try:
            for key, at in sightings.items():
                pipeline.set(f"begum:seen:{key}", at, ex=_SIGHTING_LASTS)
                if len(pipeline) == _SIGHTINGS_AT_ONCE:
                    await pipeline.execute()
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
