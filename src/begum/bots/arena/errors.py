"""What can stop a match."""


class ArenaError(Exception):
    """A match cannot start or go on. The message is one line for a person."""


class Forfeit(ArenaError):
    """A player gave no legal answer. The message goes on from the player's name."""
