"""The daily deals: days, tries, their running sums, and the hands that `expert` played."""

from alembic import op
from sqlalchemy import Boolean, Column, Date, Double, Integer, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    hands = ("hand_1", "hand_2", "hand_3", "hand_4")
    op.create_table(
        "daily_days",
        Column("date", Date, primary_key=True),
        Column("seed", Text, nullable=False),
        Column("ends_at", Double),
        Column("is_over", Boolean, nullable=False),
    )
    op.create_table(
        "daily_tries",
        Column("table_id", Text, primary_key=True),
        Column("date", Date, nullable=False),
        Column("person_id", Text),
        Column("ranked", Boolean, nullable=False),
        Column("ended_at", Double),
        Column("points", Integer),
        *(Column(name, Integer) for name in hands),
    )
    op.create_index("ix_daily_tries_person", "daily_tries", ["person_id", "date"], unique=True)
    op.create_index(
        "ix_daily_tries_standings", "daily_tries", ["date", "ranked", "points", "ended_at"]
    )
    op.create_table(
        "daily_tallies",
        Column("date", Date, primary_key=True),
        Column("points", Integer, primary_key=True, autoincrement=False),
        Column("players", Integer, nullable=False),
        *(Column(name, Integer, nullable=False) for name in hands),
    )
    op.create_table(
        "daily_expert_hands",
        Column("date", Date, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("points", Integer, nullable=False),
        Column("record", Text, nullable=False),
    )
