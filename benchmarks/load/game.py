"""One game as its players see it, whichever server runs it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from benchmarks.load.clients import Address, LoadError, SocketClient

SEATS = 4


class Seat(ABC):
    def __init__(self, game: "Game") -> None:
        self.game = game
        self.socket = SocketClient(self.on_message, game.fail)
        self.progress: object = None  # changes with every move that this seat hears of
        self.is_asked = False
        self.is_over = False

    @abstractmethod
    def on_message(self, message: bytes) -> None: ...

    @abstractmethod
    def move(self) -> None:
        """Sends a random legal move."""


class Game(ABC):
    def __init__(self, address: Address, chance: Random) -> None:
        self.address = address
        self.chance = chance
        self.seats: list[Seat] = []
        self._fault: str | None = None
        self._awaited: tuple[Callable[[], bool], asyncio.Future[None]] | None = None

    @abstractmethod
    async def sit_down(self) -> None:
        """Makes the game, and opens a socket for each person."""

    async def begin(self) -> None:
        await self.sit_down()
        await self._until(lambda: all(seat.progress is not None for seat in self.seats))

    async def move(self) -> None:
        """Makes one move, and returns when every seat has heard of it."""
        await self._until(lambda: self.is_over or any(seat.is_asked for seat in self.seats))
        if mover := next((seat for seat in self.seats if seat.is_asked), None):
            before = mover.progress
            mover.move()
            await self._until(lambda: all(seat.progress != before for seat in self.seats))

    @property
    def is_over(self) -> bool:
        return self.seats[0].is_over

    @property
    def bytes_received(self) -> int:
        return sum(seat.socket.bytes_received for seat in self.seats)

    def leave(self) -> None:
        for seat in self.seats:
            seat.socket.close()

    def notice(self) -> None:
        """A seat has heard something."""
        if self._awaited:
            condition, met = self._awaited
            if not met.done() and (self._fault or condition()):
                met.set_result(None)

    def fail(self, fault: str) -> None:
        self._fault = fault
        self.notice()

    async def _until(self, condition: Callable[[], bool]) -> None:
        if not self._fault and not condition():
            self._awaited = condition, asyncio.get_running_loop().create_future()
            await self._awaited[1]
        if self._fault:
            raise LoadError(self._fault)
