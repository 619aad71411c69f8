"""A stock of puzzles as a file: a line of JSON for each, in the order of their ids."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from types import MappingProxyType

from begum.puzzles.puzzle import Puzzle

SHIPPED = Path(__file__).with_name("stock.jsonl")


@cache
def shipped() -> Mapping[str, Puzzle]:
    """The puzzles that come with Begum, by id."""
    return MappingProxyType(read_stock(SHIPPED))


def read_stock(path: Path) -> dict[str, Puzzle]:
    lines = map(json.loads, path.read_bytes().splitlines())
    return {fields["id"]: Puzzle.from_json(fields) for fields in lines}


def write_stock(path: Path, puzzles: Iterable[Puzzle]) -> None:
    lines = sorted(json.dumps(puzzle.to_json(), separators=(",", ":")) for puzzle in puzzles)
    path.write_bytes("".join(f"{line}\n" for line in lines).encode())
