"""What the coach has found in one person's latest hands.

A review names nobody, so it is found from the hand: nothing more is stored about the person.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection

from begum.coach.mistakes import MistakeKind, mistake_kind
from begum.coach.results import HandReview
from begum.coach.summary import FLAGGED
from begum.features.history.queries import latest_hands
from begum.features.reviews import queries

HANDS_READ = 100


class ReviewedHand(NamedTuple):
    table_id: str
    number: int
    record: str
    seat: int
    review: HandReview


def recent(connection: Connection, person: str) -> list[ReviewedHand]:
    """Those with a review, newest first."""
    hands = latest_hands(connection, person, HANDS_READ)
    records = [queries.as_reviewed(hand.record, hand.is_duplicate) for hand in hands]
    keys = [queries.key_of(record, hand.seat) for hand, record in zip(hands, records, strict=True)]
    found = queries.finished(connection, keys)
    return [
        ReviewedHand(hand.table_id, hand.number, record, hand.seat, orjson.loads(found[key]))
        for hand, record, key in zip(hands, records, keys, strict=True)
        if key in found
    ]


def by_kind(connection: Connection, person: str) -> dict[str, Any]:
    """The commonest kind first, and of two as common, the one that was made last."""
    hands = recent(connection, person)
    made: dict[MistakeKind, list[dict[str, Any]]] = defaultdict(list)
    for hand in hands:
        players = len(orjson.loads(hand.record)["deal"])
        for verdict in reversed(hand.review["decisions"]):
            if verdict["grade"] in FLAGGED:
                at = verdict["at"]
                kind = mistake_kind(verdict, is_lead=at is not None and at % players == 0)
                made[kind].append({"table": hand.table_id, "number": hand.number, "at": at})
    kinds = sorted(made, key=lambda kind: -len(made[kind]))
    return {
        "hands": len(hands),
        "kinds": [
            {"kind": kind, "count": len(made[kind]), "latest": made[kind][0]} for kind in kinds
        ],
    }
