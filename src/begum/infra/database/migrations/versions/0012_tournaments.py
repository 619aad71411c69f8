"""Tournaments, their entries, and the tables and seats of their rounds."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("name", Text),
        Column("organiser_id", Text, index=True),
        Column("rules", Text, nullable=False),
        Column("rounds", Integer, nullable=False),
        Column("hands", Integer, nullable=False),
        Column("timer", Integer, nullable=False),
        Column("pause", Integer, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("automatic", Boolean, nullable=False),
        Column("phase_since", Double, nullable=False),
        Column("due_at", Double, index=True),
        Column("phase", Text, nullable=False, index=True),
        Column("round", Integer, nullable=False),
        Column("open", Boolean, nullable=False),
        Column("ending", Boolean, nullable=False),
        Column("called_off", Boolean, nullable=False),
        Column("version", Integer, nullable=False),
    )
    op.create_table(
        "tournament_entries",
        Column("tournament", Text, primary_key=True),
        Column("person_id", Text, primary_key=True, index=True),
        Column("status", Text, nullable=False),
        Column("joined_at", Double, nullable=False),
        Column("seen_at", Double, nullable=False),
        Column("ready_for", Integer, nullable=False),
        Column("away_since", Integer, nullable=False),
    )
    op.create_table(
        "tournament_tables",
        Column("tournament", Text, primary_key=True),
        Column("round", Integer, primary_key=True, autoincrement=False),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("table_id", Text, nullable=False),
        Column("points", Text),
    )
    op.create_table(
        "tournament_seats",
        Column("tournament", Text, primary_key=True),
        Column("round", Integer, primary_key=True, autoincrement=False),
        Column("person_id", Text, primary_key=True),
        Column("number", Integer, nullable=False),
        Column("seat", Integer, nullable=False),
    )
