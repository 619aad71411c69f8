"""One table for work that must happen once after a commit.

`uncounted` and `review_queue` stay, since a server that is not yet upgraded still writes to them.
"""

import json

from alembic import op
from sqlalchemy import Column, Double, Integer, Text, text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    jobs = op.create_table(
        "jobs",
        Column("kind", Text, primary_key=True),
        Column("key", Text, primary_key=True),
        Column("person_id", Text, index=True),
        Column("data", Text, nullable=False),
        Column("due_at", Double, nullable=False),
        Column("attempts", Integer, nullable=False),
        Column("claimed_until", Double, nullable=False),
    )
    op.create_index("ix_jobs_order", "jobs", ["kind", "due_at"])
    reviews = [
        {
            "kind": "review",
            "key": row.key,
            "person_id": row.person_id,
            "data": json.dumps(
                {
                    "record": row.record,
                    "seat": row.seat,
                    "decisions": row.decisions,
                    "verdicts": json.loads(row.verdicts),
                }
            ),
            "due_at": row.due_at,
            "attempts": row.attempts,
            "claimed_until": row.claimed_until,
        }
        for row in op.get_bind().execute(text("SELECT * FROM review_queue"))
    ]
    op.bulk_insert(jobs, reviews)
    op.execute("DELETE FROM review_queue")
