"""The tables' logs, and the rows that list them."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text, false, text

from begum.infra.database import metadata

# The truth about every table. `tables`, `seats` and `hands` only make it quick to search, and are
# written in the same transaction.
events = Table(
    "events",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("phase", Text, nullable=False),  # waiting, playing or over
    Column("rules", Text, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("opened_at", Double, nullable=False),
    Column("changed_at", Double, nullable=False),  # to within a minute, until the game ends
    Column("due_at", Double),  # no later than the next bot's turn or deadline
    Column("claimed_until", Double),
    Column("drop_in", Boolean, nullable=False, server_default=false()),  # has a seat for anyone
    Column("device_key", Text),  # of a game that is played on a device
    Column("belongs_to", Text),  # JSON, as in a view: the day or the round whose deals it plays
    Index("ix_tables_due_at", "due_at"),
    Index(
        "ix_tables_belongs_to",
        "belongs_to",
        sqlite_where=text("belongs_to IS NOT NULL"),
        postgresql_where=text("belongs_to IS NOT NULL"),
    ),
    Index(
        "ix_tables_device_key",
        "device_key",
        unique=True,
        sqlite_where=text("device_key IS NOT NULL"),
        postgresql_where=text("device_key IS NOT NULL"),
    ),
    Index("ix_tables_lobby", "public", "phase", "changed_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("person_id", Text, nullable=False),
    Column("is_over", Boolean, nullable=False, server_default=false()),  # for this person
    Index("ix_seats_person", "person_id", "is_over"),
)

hands = Table(
    "hands",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("record", Text, nullable=False),
    Column("people", Text, nullable=False),  # a JSON list: who had each seat, null for a bot
    Column("ended_at", Double, nullable=False),
    # Kept with the hand, since one that is shared outlives an abandoned table.
    Column("on_device", Boolean, nullable=False, server_default=false()),
)

# People who have a claim to a seat that they are not in: latecomers, those for whom a rematch
# holds one, and owners whose seat is on another device. The rows go when the game ends.
claims = Table(
    "claims",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("person_id", Text, primary_key=True, index=True),
    Column("is_owner", Boolean, nullable=False),
)
