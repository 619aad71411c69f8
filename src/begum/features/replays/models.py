"""A replay as the browser needs it: the records, and what the rules make of them."""

from functools import lru_cache
from typing import Literal

import orjson
from pydantic import BaseModel, Field

from begum.features.replays.queries import Replay, StoredHand
from begum.rules import Record, Tricks, is_settled, points_taken
from begum.web.schemas import RecordField

_NOT_CARDS = ("proof", "names", "seat")


class Sitter(BaseModel):
    kind: Literal["person", "bot"]
    name: str | None


class ReplayedHand(BaseModel):
    record: RecordField
    seats: list[Sitter]
    seat: int | None = Field(description="The seat that the caller had in this hand")
    sides: list[list[int]] = Field(description="For each seat, the seats that share its score")
    pass_from: list[int] = Field(description="For each seat, the seat that passed to it")
    leader: int
    takers: list[int]
    trick_points: list[int]
    settled_at: int | None = Field(description="After this many plays the score cannot change")
    points: list[int] = Field(description="The hand's score, or the points so far")
    totals: list[int] | None = Field(description="Null where an uploaded record stops early")
    moon: list[int]
    restored: bool = Field(description="A backup was restored: earlier commitments may not hold")


class Hands(BaseModel):
    hands: list[ReplayedHand]
    on_device: bool = Field(description="Played on a device: the server only replayed the cards")
    may_share: bool = Field(description="The caller can make a link to one of these hands now")


def describe(replay: Replay, person: str | None) -> bytes:
    """`Hands`, with no id of table or person. It may replay each record, so give it a thread."""
    hands = [_describe_hand(hand, replay, person) for hand in replay.hands]
    return orjson.dumps(
        {"hands": hands, "on_device": replay.on_device, "may_share": replay.may_share}
    )


def seat_in(hand: StoredHand, person: str | None) -> int | None:
    if person and person == hand.uploader:
        seat: int | None = orjson.loads(hand.record).get("seat")
        return seat
    return hand.people.index(person) if person and hand.people and person in hand.people else None


def _describe_hand(stored: StoredHand, replay: Replay, person: str | None) -> dict[str, object]:
    record = orjson.loads(stored.record)
    if stored.people is None:
        names = record.get("names") or [None] * len(record["deal"])
        seats = [{"kind": "person", "name": name} for name in names]
    else:
        seats = [
            {"kind": "person" if sitter else "bot", "name": replay.names.get(sitter or "")}
            for sitter in stored.people
        ]
    cards = orjson.dumps({key: record[key] for key in record if key not in _NOT_CARDS})
    own = {"seat": seat_in(stored, person), "restored": stored.is_restored}
    return {"record": record, "seats": seats, **own, **_replayed(cards)}


@lru_cache(maxsize=2048)
def _replayed(cards: bytes) -> dict[str, object]:
    """Keyed by the cards alone. Who may see them, and under what names, is read each time."""
    record = Record.parse(orjson.loads(cards))
    hand, score = record.hand, record.score
    tricks, rules = hand.tricks, hand.rules
    assert tricks  # a record has the whole pass
    return {
        "sides": [rules.side(seat) for seat in rules.seats],
        "pass_from": [hand.direction.giver(seat, rules.players) for seat in rules.seats],
        "leader": tricks.leader,
        "takers": tricks.takers,
        "trick_points": tricks.costs,
        "settled_at": _settled_at(tricks),
        "points": score.points if score else points_taken(tricks),
        "totals": score.totals if score else None,
        "moon": score.moon if score else (),
    }


def _settled_at(played: Tricks) -> int | None:
    tricks = Tricks.start(played.rules, played.leader)
    for card in played.plays:
        tricks = tricks.after(card)
        if not tricks.current.cards and (tricks.is_over or is_settled(tricks)):
            return len(tricks.plays)
    return None
