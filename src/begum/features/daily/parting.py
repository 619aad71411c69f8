"""The first move at which two plays of one deal differ."""

from typing import Any

from begum.features.daily.models import Parting
from begum.rules import Direction

Json = dict[str, Any]


def first_parting(mine: Json, experts: Json) -> Parting | None:
    """Takes the records as they are stored, since nothing here needs them replayed."""
    passes = zip(mine.get("passed", ()), experts.get("passed", ()), strict=True)
    for seat, (own, other) in enumerate(passes):
        if own != other:
            return Parting(seat=seat, trick=None, plays=0, mine=own, expert=other)
    for at, (own, other) in enumerate(zip(mine["plays"], experts["plays"], strict=True)):
        if own != other:
            trick = at // len(mine["deal"]) + 1
            seat = _holder(mine, own)
            return Parting(seat=seat, trick=trick, plays=at, mine=[own], expert=[other])
    return None


def _holder(record: Json, card: str) -> int:
    seat = next(seat for seat, cards in enumerate(record["deal"]) if card in cards)
    if "passed" in record and card in record["passed"][seat]:
        return Direction(record["pass"]).receiver(seat, len(record["deal"]))
    return seat
