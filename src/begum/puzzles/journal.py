"""A mining run's progress, as a file that grows by a line for each game and each explanation."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from begum.coach import VERSION
from begum.puzzles.judging import Ruling
from begum.puzzles.mining import Find
from begum.puzzles.puzzle import Puzzle
from begum.rules import Position, RuleError, names, parse_cards


class JournalError(Exception):
    pass


class Journal:
    def __init__(self, path: Path, seed: int, per_theme: int) -> None:
        """Reads what an earlier run saved. Any other file is refused and left as it is."""
        self._path = path
        self.games: list[list[Find]] = []
        self.explained: dict[str, Puzzle] = {}
        heading = _line({"mining": {"seed": seed, "per_theme": per_theme}})
        saved = path.read_bytes() if path.exists() else b""
        if heading.startswith(saved):
            path.write_bytes(heading)
            return
        if not saved.startswith(heading):
            raise JournalError(
                f"{path} is not the progress of a run with --seed {seed} and --per-theme "
                f"{per_theme}. Give that run's options, or another file."
            )
        *lines, torn = saved.split(b"\n")
        for number, line in enumerate(lines[1:], start=2):
            try:
                self._read(json.loads(line))
            except (ValueError, LookupError, TypeError, AttributeError, RuleError):
                raise JournalError(f"Line {number} of {path} is damaged.") from None
        with path.open("ab") as file:
            file.truncate(len(saved) - len(torn))

    def add_game(self, finds: Iterable[Find]) -> None:
        self._append({"found": [_write_find(find) for find in finds]})

    def add_puzzle(self, puzzle: Puzzle) -> None:
        self._append({"coach": VERSION, "puzzle": puzzle.to_json()})

    def _append(self, fields: dict[str, Any]) -> None:
        with self._path.open("ab") as file:
            file.write(_line(fields))
        self._read(fields)

    def _read(self, fields: dict[str, Any]) -> None:
        if "found" in fields:
            self.games.append([_read_find(find) for find in fields["found"]])
        elif fields["coach"] == VERSION:  # a later coach explains them afresh
            self.explained[fields["puzzle"]["id"]] = Puzzle.from_json(fields["puzzle"])


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, separators=(",", ":")).encode() + b"\n"


def _write_find(find: Find) -> dict[str, Any]:
    measure, right, wrong = find.ruling
    return find._asdict() | {
        "position": find.position.to_json(),
        "ruling": {
            "measure": measure,
            "right": [names(cards) for cards in right],
            "wrong": [[names(cards), round(gap, 3)] for cards, gap in wrong.items()],
        },
    }


def _read_find(fields: dict[str, Any]) -> Find:
    saved = fields["ruling"]
    wrong = {parse_cards(cards): gap for cards, gap in saved["wrong"]}
    ruling = Ruling(saved["measure"], [parse_cards(cards) for cards in saved["right"]], wrong)
    position = Position.parse(fields["position"])
    return Find(position, ruling, fields["theme"], fields["tier"], fields["pattern"])
