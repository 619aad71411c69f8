"""Tournaments, who has entered them, and who sat where."""

from sqlalchemy import Boolean, Column, Double, Integer, Table, Text

from begum.infra.database import metadata

tournaments = Table(
    "tournaments",
    metadata,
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
    Column("due_at", Double, index=True),  # the next round's start, or this round's end
    Column("phase", Text, nullable=False, index=True),
    Column("round", Integer, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("ending", Boolean, nullable=False),  # bots are to finish this round
    Column("called_off", Boolean, nullable=False),
    # Every change begins by raising it, which locks the row and outdates what servers have cached.
    Column("version", Integer, nullable=False),
)

entries = Table(
    "tournament_entries",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("person_id", Text, primary_key=True, index=True),
    Column("status", Text, nullable=False),
    Column("joined_at", Double, nullable=False),
    Column("seen_at", Double, nullable=False),  # noted only before a scheduled start
    Column("ready_for", Integer, nullable=False),  # the round that they have asked to start
    Column("away_since", Integer, nullable=False),  # the last round that they went missing in
)

round_tables = Table(
    "tournament_tables",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("table_id", Text, nullable=False),
    Column("points", Text),  # JSON, by deal and seat, once the table has been counted
)

# Its key is what seats a person once a round.
seats = Table(
    "tournament_seats",
    metadata,
    Column("tournament", Text, primary_key=True),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("person_id", Text, primary_key=True),
    Column("number", Integer, nullable=False),  # of the table
    Column("seat", Integer, nullable=False),
)
