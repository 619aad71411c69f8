"""Accounts, ratings, results, the queue for quick matches, and talk."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Index, Integer, Text

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("people", Column("banned_at", Double))
    op.create_table(
        "accounts",
        Column("person_id", Text, primary_key=True),
        Column("name_key", Text, nullable=False, unique=True),
        Column("password_hash", Text, nullable=False),
        Column("recovery_hash", Text, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("mu", Double, nullable=False, index=True),
        Column("sigma", Double, nullable=False),
        Column("rated_games", Integer, nullable=False),
        Column("opponents", Integer, nullable=False),
    )
    op.create_table(
        "meetings",
        Column("person_id", Text, primary_key=True),
        Column("other_id", Text, primary_key=True, index=True),
    )
    op.create_table(
        "tickets",
        Column("person_id", Text, primary_key=True),
        Column("game", Text, nullable=False),
        Column("people_only", Boolean, nullable=False),
        Column("rating", Integer, nullable=False),
        Column("ready_at", Double, nullable=False),
        Column("seen_at", Double, nullable=False),
        Column("table_id", Text, index=True),
    )
    op.create_table("uncounted", Column("table_id", Text, primary_key=True))
    op.create_table(
        "results",
        Column("table_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("person_id", Text),
        Column("bot", Text),
        Column("ended_at", Double, nullable=False),
        Column("total", Integer, nullable=False),
        Column("place", Integer, nullable=False),
        Column("quit", Boolean, nullable=False),
        Column("rating_before", Integer),
        Column("rating", Integer),
        Index("ix_results_history", "person_id", "ended_at", "table_id"),
    )
    op.create_table(
        "tallies",
        Column("person_id", Text, primary_key=True),
        Column("games", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("places", Integer, nullable=False),
        Column("hands", Integer, nullable=False),
        Column("points", Integer, nullable=False),
        Column("queens", Integer, nullable=False),
        Column("moons", Integer, nullable=False),
    )
    op.create_table(
        "remarks",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("person_id", Text, nullable=False, index=True),
        Column("phrase", Text),
        Column("text", Text),
        Column("at", Double, nullable=False, index=True),
    )
    op.create_table(
        "blocks",
        Column("person_id", Text, primary_key=True),
        Column("blocked_id", Text, primary_key=True, index=True),
    )
    op.create_table(
        "reports",
        Column("person_id", Text, primary_key=True),
        Column("table_id", Text, primary_key=True),
        Column("reporter_id", Text, primary_key=True, index=True),
        Column("name", Text),
        Column("reason", Text, nullable=False),
        Column("note", Text, nullable=False),
        Column("said", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_table(
        "bulletins",
        Column("id", Text, primary_key=True),
        Column("person_id", Text, nullable=False),
        Column("news", Text, nullable=False),
    )
    # The next server to start counts the games that ended before there were results.
    op.execute("INSERT INTO uncounted SELECT id FROM tables WHERE phase = 'over' AND NOT practice")
