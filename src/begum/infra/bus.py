"""How the servers of one site tell each other things. Nothing here has to arrive."""

from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from typing import Any

Handler = Callable[[Any], object]

# Its message is a table's id. This server hears of that table from now on, and did not before.
FOLLOWED = "followed"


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

    def publish(self, topic: str, message: object, table_id: str | None = None) -> None:
        """Hands a JSON value to the topic's handlers, here and on the other servers."""
        self._deliver(topic, message)
        self.tell_others(topic, message, table_id)

    def tell_others(self, topic: str, message: object, table_id: str | None = None) -> None:
        """Every other server, or only those that follow a table."""
        return

    async def follow(self, table_id: str) -> None:
        """Asks for a table's messages, until `unfollow` has been called as often, even if this
        is cancelled. Returns once they come, unless the bus is failing."""
        return

    def unfollow(self, table_id: str) -> None:
        return

    def follows(self, table_id: str) -> bool:
        return False

    async def look_for_old_servers(self) -> None:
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
