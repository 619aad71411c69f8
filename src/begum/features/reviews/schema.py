"""Finished reviews."""

from sqlalchemy import Column, Double, Integer, Table, Text

from begum.infra.database import metadata

# A review names nobody. Its key is a hash of the record and the seat.
reviews = Table(
    "reviews",
    metadata,
    Column("key", Text, primary_key=True),
    Column("review", Text, nullable=False),
    Column("made_at", Double, nullable=False),
)

# Only a server of the first release uses this, while others are upgraded beside it.
review_queue = Table(
    "review_queue",
    metadata,
    Column("key", Text, primary_key=True),
    Column("record", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("person_id", Text, nullable=False),
    Column("due_at", Double, nullable=False),  # its place in the queue
    Column("decisions", Integer),  # how many there are to grade, once work has begun
    Column("verdicts", Text, nullable=False),  # a JSON list of those graded so far
    Column("attempts", Integer, nullable=False),
    Column("claimed_until", Double, nullable=False),
)
