"""Puzzles: one position and one decision that has a clear answer. Only making one loads numpy."""

from begum.puzzles.making import from_mistake
from begum.puzzles.puzzle import THEMES, Explanation, Puzzle, Theme, puzzle_id
from begum.puzzles.stock import shipped

__all__ = ["THEMES", "Explanation", "Puzzle", "Theme", "from_mistake", "puzzle_id", "shipped"]
