"""The kinds of player that can enter a match."""

from random import Random
from typing import Protocol

from begum.bots.arena.errors import ArenaError
from begum.bots.arena.external import ExternalPlayer
from begum.bots.levels import LEVELS, choose
from begum.rules import PASS_SIZE, Cards, Position

COMMAND_PREFIX = "cmd:"


class Player(Protocol):
    """Anything that answers positions. One player serves all of its side's seats."""

    def choose(self, position: Position, seed: int) -> Cards:
        """Return the cards to pass, or the one card to play."""

    def close(self) -> None:
        """Let go of whatever the player holds."""


class LevelPlayer:
    """One of our own levels."""

    def __init__(self, level: str) -> None:
        self._level = level

    def choose(self, position: Position, seed: int) -> Cards:
        """Ask the level."""
        return choose(self._level, position, seed)

    def close(self) -> None:
        """Do nothing: a level holds nothing."""


class RandomPlayer:
    """The floor of any comparison."""

    def choose(self, position: Position, seed: int) -> Cards:
        """Pick any legal choice."""
        if position.must_pass:
            return tuple(Random(seed).sample(sorted(position.holding), PASS_SIZE))
        return (Random(seed).choice(sorted(position.legal_plays())),)

    def close(self) -> None:
        """Do nothing: it holds nothing."""


def make_player(name: str, timeout: float) -> Player:
    """Return the player that a name stands for. An external one starts when first asked."""
    if name in LEVELS:
        return LevelPlayer(name)
    if name == "random":
        return RandomPlayer()
    command = name.removeprefix(COMMAND_PREFIX)
    if command != name and command.strip():
        return ExternalPlayer(command, timeout)
    raise ArenaError(
        f"There is no player {name!r}. Use {', '.join(LEVELS)}, random or {COMMAND_PREFIX}COMMAND."
    )
