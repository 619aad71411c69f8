"""The puzzles that devices keep with their answers, and that are therefore never rated."""

import gzip
import json
from collections.abc import Mapping
from functools import cache

from begum.features.puzzles.models import view_of
from begum.puzzles import Puzzle, shipped
from begum.rules import names, parse_cards

_ONE_IN = 12


def is_set_aside(puzzle: Puzzle) -> bool:
    """By its id, so that no later stock can rate a puzzle whose answer was given out."""
    return int(puzzle.id, 16) % _ONE_IN == 0


@cache
def rated() -> Mapping[str, Puzzle]:
    return {key: puzzle for key, puzzle in shipped().items() if not is_set_aside(puzzle)}


@cache
def gzipped() -> bytes:
    puzzles = [_with_answers(puzzle) for puzzle in shipped().values() if is_set_aside(puzzle)]
    return gzip.compress(json.dumps(puzzles, separators=(",", ":")).encode())


def _with_answers(puzzle: Puzzle) -> dict[str, object]:
    view = view_of(puzzle.position)
    cards = [] if view.must_pass else [parse_cards([card]) for card in view.legal]
    wrong = dict.fromkeys([*puzzle.wrong, *(each for each in cards if not puzzle.is_right(each))])
    return {
        "id": puzzle.id,
        "rating": puzzle.rating,
        "view": view.model_dump(mode="json", exclude_unset=True),
        "theme": puzzle.theme,
        "measure": puzzle.measure,
        "answers": [names(answer) for answer in puzzle.answers],
        "explanations": [puzzle.explain(choice) for choice in wrong],  # the most tempting first
    }
