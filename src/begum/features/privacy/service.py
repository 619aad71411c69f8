"""What the privacy page reads from the running server."""

from dataclasses import fields

from begum.infra.limits import Rate
from begum.play import game_log
from begum.play.services import Services


class Privacy:
    def __init__(self, services: Services) -> None:
        self._services = services

    @property
    def logs_games(self) -> bool:
        return game_log.note_change in self._services.tables.observers

    @property
    def longest_count(self) -> int:
        """The longest time, in seconds, over which a limit counts an address's requests."""
        limits = self._services.limits
        rates = (getattr(limits, limit.name) for limit in fields(limits) if "address" in limit.name)
        return max(rate.seconds for rate in rates if isinstance(rate, Rate))
