"""What the coach has found in one person's latest hands.

A review names nobody, so it is found from the hand: nothing more is stored about the person.
"""

from typing import NamedTuple

import orjson
from sqlalchemy import Connection

from begum import coach
from begum.coach.results import HandReview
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
    """Those with a review, newest first. Of several coaches' reviews, the latest counts."""
    hands = latest_hands(connection, person, HANDS_READ)
    versions = range(coach.VERSION, 0, -1)
    keys = [[queries.key_of(hand.record, hand.seat, each) for each in versions] for hand in hands]
    found = queries.finished(connection, [key for of_hand in keys for key in of_hand])
    return [
        ReviewedHand(*hand, orjson.loads(review))
        for hand, of_hand in zip(hands, keys, strict=True)
        if (review := next((found[key] for key in of_hand if key in found), None))
    ]
