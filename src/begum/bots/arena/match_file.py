"""A match's saved hands: ordinary hand records, from which the match can also be resumed.

Each record has one more field, `arena`, which says where in which match it belongs.
"""

import json
from pathlib import Path
from typing import Any

from begum.bots.arena.errors import ArenaError
from begum.bots.arena.match import SIDES, Match
from begum.bots.arena.referee import PlayedHand, Round
from begum.rules import Record, RuleError

LINE_START = b'{"arena":'


class MatchFile:
    """A file that grows by whole rounds."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def saved_seed(self) -> int | None:
        """Return the seed of the match in the file, if there is one."""
        for line in self._lines()[:1]:
            try:
                return int(json.loads(line)["arena"]["match"]["seed"])
            except (ValueError, KeyError, TypeError):
                pass  # `resume` says what is wrong with it.
        return None

    def resume(self, match: Match) -> list[Round]:
        """Return the rounds already played, and drop a last one that was only partly written.

        A file that holds anything else is refused and left as it is.
        """
        rounds: dict[int, Round] = {}
        hands: list[PlayedHand] = []
        read = whole = 0
        for number, line in enumerate(self._lines(), start=1):
            read += len(line)
            if not line.strip():
                continue
            if not line.endswith(b"\n") and LINE_START.startswith(line[: len(LINE_START)]):
                break
            index, hand, is_last = self._parse(line, number, match)
            hands.append(hand)
            if is_last:
                rounds[index] = Round(index, tuple(hands))
                hands, whole = [], read
        try:
            with self._path.open("ab") as file:
                if whole < read:
                    file.truncate(whole)
        except OSError as error:
            raise self._failure("write", error) from None
        return [played for played in rounds.values() if played.index < match.rounds]

    def append(self, match: Match, played: Round) -> None:
        """Add a round's hands to the file."""
        lines = [
            {
                "arena": {
                    "match": _identity(match),
                    "round": played.index,
                    "last": hand is played.hands[-1],
                    "seating": hand.seating,
                    "microseconds": hand.times,
                },
                **hand.record.to_json(),
            }
            for hand in played.hands
        ]
        text = "".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines)
        try:
            with self._path.open("ab") as file:
                file.write(text.encode())
        except OSError as error:
            raise self._failure("write", error) from None

    def _lines(self) -> list[bytes]:
        try:
            return self._path.read_bytes().splitlines(keepends=True)
        except FileNotFoundError:
            return []
        except OSError as error:
            raise self._failure("read", error) from None

    def _parse(self, line: bytes, number: int, match: Match) -> tuple[int, PlayedHand, bool]:
        try:
            fields = json.loads(line)
            saved = fields["arena"]
            for key, value in _identity(match).items():
                if saved["match"][key] != value:
                    raise ArenaError(
                        f"{self._path} holds another match: its {key} is "
                        f"{json.dumps(saved['match'][key])}, not {json.dumps(value)}."
                    )
            times = {side: [int(time) for time in saved["microseconds"][side]] for side in SIDES}
            index = int(saved["round"])
            hand = PlayedHand(Record.parse(fields), saved["seating"], times)
            if hand.record.score is not None and hand.seating in match.seatings(index):
                return index, hand, bool(saved["last"])
        except (ValueError, KeyError, TypeError, RecursionError, RuleError):
            pass
        raise ArenaError(f"Line {number} of {self._path} is not a hand that the arena saved.")

    def _failure(self, verb: str, error: OSError) -> ArenaError:
        return ArenaError(f"Cannot {verb} {self._path}: {error.strerror}.")


def _identity(match: Match) -> dict[str, Any]:
    return {
        "A": match.a,
        "B": match.b,
        "rules": match.rules.to_json(),
        "unit": "games" if match.whole_games else "deals",
        "seed": match.seed,
    }
