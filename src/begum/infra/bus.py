"""How the servers of one site tell each other things. Nothing here has to arrive."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any

Handler = Callable[[Any], object]


class Bus:
    """The bus of a server that runs alone. `RedisBus` extends it to several."""

    has_peers = False

    def __init__(self) -> None:
        self._handlers: defaultdict[str, list[Handler]] = defaultdict(list)

    async def open(self) -> None:
        return

    async def close(self) -> None:
        return

    def subscribe(self, topic: str, handler: Handler) -> None:
        self._handlers[topic].append(handler)

    def publish(self, topic: str, message: object) -> None:
        """Hands a JSON value to the topic's handlers, here and on the other servers."""
        self._deliver(topic, message)
        self.tell_others(topic, message)

    def tell_others(self, topic: str, message: object) -> None:
        return

    def _deliver(self, topic: str, message: object) -> None:
        for handler in self._handlers[topic]:
            handler(message)

    async def count(self, key: str, seconds: int) -> int:
        """Adds one to a shared counter that lasts `seconds`. 0 if there is none to be reached."""
        return 0

    async def share_sightings(self, sightings: Mapping[str, float]) -> None:
        """Says when this server last saw each of these people at a table."""
        return

    async def sightings(self, keys: Collection[str]) -> dict[str, float] | None:
        """When any server last saw them. None if that cannot be known just now."""
        return {}
