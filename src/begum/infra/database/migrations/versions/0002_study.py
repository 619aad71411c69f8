"""Replays that can be shared, and reviews."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "replays",
        Column("id", Text, primary_key=True),
        Column("person_id", Text, nullable=False, index=True),
        Column("table_id", Text),
        Column("number", Integer),
        Column("records", Text),
        Column("made_at", Double, nullable=False),
    )
    op.create_table(
        "reviews",
        Column("key", Text, primary_key=True),
        Column("review", Text, nullable=False),
        Column("made_at", Double, nullable=False),
    )
    op.create_table(
        "review_queue",
        Column("key", Text, primary_key=True),
        Column("record", Text, nullable=False),
        Column("seat", Integer, nullable=False),
        Column("person_id", Text, nullable=False),
        Column("due_at", Double, nullable=False),
        Column("decisions", Integer),
        Column("verdicts", Text, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("claimed_until", Double, nullable=False),
    )
