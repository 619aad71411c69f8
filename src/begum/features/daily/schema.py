"""The days, everyone's tries at them, and what a try is compared with."""

from sqlalchemy import Boolean, Column, Date, Double, Index, Integer, Table, Text, false

from begum.infra.database import metadata

HAND_COLUMNS = ("hand_1", "hand_2", "hand_3", "hand_4")

days = Table(
    "daily_days",
    metadata,
    Column("date", Date, primary_key=True),
    Column("seed", Text, nullable=False),
    Column("ends_at", Double),  # set when the day begins
    Column("is_over", Boolean, nullable=False),  # its seed is public, so it never begins again
    # A restore may have lost its play, or replaced a seed whose commitment people have seen.
    Column("restored", Boolean, nullable=False, server_default=false()),
)

tries = Table(
    "daily_tries",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("date", Date, nullable=False),
    Column("person_id", Text),  # null for someone who has been deleted
    Column("ranked", Boolean, nullable=False),
    # The rest is null until the game has been counted.
    Column("ended_at", Double),
    Column("points", Integer),
    *(Column(name, Integer) for name in HAND_COLUMNS),
    Index("ix_daily_tries_person", "person_id", "date", unique=True),
    Index("ix_daily_tries_standings", "date", "ranked", "points", "ended_at"),
)

# Running sums over the ranked tries with each total, so that a score and a place cost the same
# however many have played.
tallies = Table(
    "daily_tallies",
    metadata,
    Column("date", Date, primary_key=True),
    Column("points", Integer, primary_key=True, autoincrement=False),
    Column("players", Integer, nullable=False),
    *(Column(name, Integer, nullable=False) for name in HAND_COLUMNS),
)

expert_hands = Table(
    "daily_expert_hands",
    metadata,
    Column("date", Date, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("points", Integer, nullable=False),
    Column("record", Text, nullable=False),
)
