"""Puzzles: one position and one decision that has a clear answer. Only mining loads numpy."""

from begum.puzzles.puzzle import THEMES, Explanation, Puzzle, Theme, puzzle_id, theme_of
from begum.puzzles.stock import shipped

__all__ = ["THEMES", "Explanation", "Puzzle", "Theme", "puzzle_id", "shipped", "theme_of"]
