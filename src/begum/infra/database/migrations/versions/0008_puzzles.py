"""Puzzles: the ratings of players and puzzles, answers, and people's own mistakes."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "puzzle_players",
        Column("person_id", Text, primary_key=True),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("answered", Integer, nullable=False),
        Column("solved", Integer, nullable=False),
        Column("streak", Integer, nullable=False),
    )
    op.create_table(
        "puzzle_ratings",
        Column("puzzle", Text, primary_key=True),
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
    )
    op.create_table(
        "puzzle_answers",
        Column("person_id", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("chosen", Text, nullable=False),
        Column("is_right", Boolean, nullable=False),
        Column("change", Integer),
        Column("answered_at", Double, nullable=False),
    )
    op.create_table(
        "open_puzzles",
        Column("person_id", Text, primary_key=True),
        Column("theme", Text, primary_key=True),
        Column("puzzle", Text, nullable=False),
        Column("rating", Integer, nullable=False),
    )
    op.create_table(
        "own_puzzles",
        Column("person_id", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("data", Text, nullable=False),
        Column("made_at", Double, nullable=False),
    )
