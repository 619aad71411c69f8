"""How much one person, one address and everyone together may ask of a server."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from begum.infra.bus import Bus
from begum.rules.typed import read_number
from begum.table import Refusal


class Rate(NamedTuple):
    times: int
    seconds: int

    def __str__(self) -> str:
        return f"{self.times}/{self.seconds}"


@dataclass(frozen=True)
class Limits:
    """`docs/limits.md` explains each. A whole town can share an address, so those are generous."""

    message_bytes: int = 4096
    body_bytes: int = 32_768
    header_bytes: int = 32_768
    request_seconds: int = 45
    nesting: int = 16
    requests_per_person: Rate = Rate(300, 5)
    requests_per_address: Rate = Rate(10_000, 5)
    work_per_session: Rate = Rate(3000, 30)  # milliseconds of CPU
    work_without_session: Rate = Rate(15_000, 60)
    work_per_address: Rate = Rate(30_000, 60)
    storage_per_person: Rate = Rate(4000, 86_400)  # kilobytes
    storage_per_address: Rate = Rate(100_000, 86_400)
    guests_per_address: Rate = Rate(600, 60)
    tables_per_person: Rate = Rate(60, 600)
    tables_per_address: Rate = Rate(3000, 600)
    arrangements_per_person: Rate = Rate(120, 60)
    passwords_per_address: Rate = Rate(300, 600)
    guesses_per_name_and_address: Rate = Rate(10, 900)
    guesses_per_name: Rate = Rate(100, 3600)
    remarks_per_person: Rate = Rate(10, 20)
    reports_per_person: Rate = Rate(20, 3600)
    moderation_per_person: Rate = Rate(240, 60)
    downloads_per_person: Rate = Rate(5, 600)
    hints_per_person: Rate = Rate(40, 60)
    puzzles_per_person: Rate = Rate(600, 60)
    uploads_per_person: Rate = Rate(30, 600)
    uploads_per_address: Rate = Rate(300, 600)
    device_uploads_per_person: Rate = Rate(120, 600)
    device_uploads_per_address: Rate = Rate(3000, 600)
    tournaments_per_person: Rate = Rate(20, 3600)
    tournaments_per_address: Rate = Rate(300, 3600)
    unfinished_tournaments_per_person: int = 20
    tournament_players: int = 400
    device_games_per_person: int = 10_000
    hints: int = 16
    reviews_per_person: int = 60
    reviews: int = 1000
    blocks_per_person: int = 500
    leaderboard_games: int = 20
    leaderboard_opponents: int = 10
    unfinished_per_person: int = 200
    sockets_per_person: int = 20
    sockets_per_address: int = 2000
    sockets: int = 20_000
    tables: int = 10_000

    def changed(self, settings: Iterable[str]) -> "Limits":
        """Applies settings such as `sockets=500` and `tables_per_person=10/60`."""
        limits, known = self, [limit.name for limit in fields(self)]
        for setting in settings:
            name, _, text = setting.strip().replace("-", "_").partition("=")
            if name not in known:
                raise ValueError(f"There is no limit {name!r}. The limits are {', '.join(known)}.")
            is_rate = isinstance(getattr(self, name), Rate)
            numbers = [read_number(part) or 0 for part in text.split("/")]
            if len(numbers) != 1 + is_rate or min(numbers) < 1:
                raise ValueError(f"Write this limit like {name}={getattr(self, name)}.")
            value = Rate(*numbers) if is_rate else numbers[0]
            limits = replace(limits, **{name: value})  # type: ignore[arg-type]
        return limits


class Limiter:
    """Holds callers to the limits. With `enforced` off, only sizes and the server's totals hold."""

    def __init__(
        self, limits: Limits, enforced: bool, clock: Callable[[], float], bus: Bus
    ) -> None:
        self.limits = limits
        self.enforced = enforced
        self.socket_count = 0
        self._clock = clock
        self._bus = bus
        self._windows: dict[str, tuple[int, Counter[str]]] = {}
        self._sockets: Counter[str] = Counter()

    def spend(self, limit: str, key: str) -> None:
        """Counts one use of a rate on this server alone: cheap enough for every message."""
        if not self.enforced:
            return
        rate: Rate = getattr(self.limits, limit)
        uses = self._uses(limit, rate)
        uses[key] += 1
        if uses[key] > rate.times:
            raise _too_fast(rate)

    def spend_storage(self, person: str, address: str, size: int) -> None:
        """Counts bytes that are about to be stored as they were sent. A refusal counts nothing."""
        if not self.enforced:
            return
        counts = []
        for limit, key in ("storage_per_person", person), ("storage_per_address", address):
            rate: Rate = getattr(self.limits, limit)
            counts.append((uses := self._uses(limit, rate), key))
            if uses[key] + size > rate.times * 1000:
                most = f"{rate.times} KB in {rate.seconds / 3600:.3g} hours"
                raise Refusal("rate_limited", f"Too much to keep: the limit is {most}. Try later.")
        for uses, key in counts:
            uses[key] += size

    async def forget_past_windows(self) -> None:
        """Or an address would stay in memory until someone next spent the same rate."""
        for limit in list(self._windows):
            self._uses(limit, getattr(self.limits, limit))

    def _uses(self, limit: str, rate: Rate) -> Counter[str]:
        window = int(self._clock() // rate.seconds)
        if limit not in self._windows or self._windows[limit][0] != window:
            self._windows[limit] = (window, Counter())
        return self._windows[limit][1]

    async def spend_everywhere(self, limit: str, key: str) -> None:
        """Counts one use of a rate across all servers."""
        self.spend(limit, key)
        if self.enforced:
            rate: Rate = getattr(self.limits, limit)
            window = self._windows[limit][0]
            if await self._bus.count(f"{limit}:{window}:{key}", rate.seconds) > rate.times:
                raise _too_fast(rate)

    @contextmanager
    def socket(self, person: str, address: str) -> Iterator[None]:
        limits, sockets = self.limits, self._sockets
        if self.socket_count >= limits.sockets:
            raise server_full()
        for key, most in (person, limits.sockets_per_person), (address, limits.sockets_per_address):
            if self.enforced and sockets[key] >= most:
                raise Refusal("too_many_sockets", f"At most {most} tables may be open at once.")
        self.socket_count += 1
        sockets.update((person, address))
        try:
            yield
        finally:
            self.socket_count -= 1
            for key in (person, address):
                sockets[key] -= 1
                if not sockets[key]:
                    del sockets[key]


def server_full() -> Refusal:
    return Refusal("server_full", "Every table is taken just now. Please try again in a minute.")


def _too_fast(rate: Rate) -> Refusal:
    message = f"Too fast: the limit is {rate.times} in {rate.seconds} seconds. Wait a little."
    return Refusal("rate_limited", message)
