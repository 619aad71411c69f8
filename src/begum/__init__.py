"""The card game Hearts. This package exports the rules; `begum serve` runs the online game."""

from begum.rules import (
    PRESETS,
    Card,
    Direction,
    Hand,
    IllegalPlay,
    Position,
    Record,
    RuleError,
    Rules,
    Score,
    Suit,
)

__all__ = [
    "PRESETS",
    "Card",
    "Direction",
    "Hand",
    "IllegalPlay",
    "Position",
    "Record",
    "RuleError",
    "Rules",
    "Score",
    "Suit",
]
