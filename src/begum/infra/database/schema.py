"""The schema as it is today. A test holds it to the migrations. Times are seconds since 1970."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

people = Table(
    "people",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", Double, nullable=False),
    Column("banned_at", Double, index=True),
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    Column("created_at", Double, nullable=False),
)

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
    Index("ix_tables_due_at", "due_at"),
    Index("ix_tables_lobby", "public", "phase", "changed_at"),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("person_id", Text, nullable=False),
    Column("is_over", Boolean, nullable=False, server_default=false()),  # the table's game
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
)

# What a link opens: one finished hand of a table, or uploaded records.
replays = Table(
    "replays",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False, index=True),
    Column("table_id", Text),
    Column("number", Integer),
    Column("records", Text),  # an upload's, one a line
    Column("made_at", Double, nullable=False),
)

# A review names nobody. Its key is a hash of the coach's version, the record and the seat.
reviews = Table(
    "reviews",
    metadata,
    Column("key", Text, primary_key=True),
    Column("review", Text, nullable=False),
    Column("made_at", Double, nullable=False),
)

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

accounts = Table(
    "accounts",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("name_key", Text, nullable=False, unique=True),  # the name without case or form
    Column("password_hash", Text, nullable=False),
    Column("recovery_hash", Text, nullable=False),
    Column("created_at", Double, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rated_games", Integer, nullable=False),
    Column("opponents", Integer, nullable=False),  # how many rows of `meetings` it has had
    Index("ix_accounts_rank", "mu", "rated_games", "opponents", "person_id"),
)

meetings = Table(
    "meetings",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("other_id", Text, primary_key=True, index=True),
)

# A place in the queue for a quick match. It stays once matched, so nobody is seated twice.
tickets = Table(
    "tickets",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("people_only", Boolean, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("ready_at", Double, nullable=False),  # later than joining, for someone who keeps leaving
    Column("seen_at", Double, nullable=False),
    Column("table_id", Text, index=True),
)

# Games that have ended and are not yet in `results`. A row comes with the game's last event, and
# goes in the transaction that counts the game: that is what makes it count exactly once.
uncounted = Table("uncounted", metadata, Column("table_id", Text, primary_key=True))

results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("person_id", Text),  # null for a bot, and for someone who has been deleted
    Column("bot", Text),  # its level
    Column("ended_at", Double, nullable=False),
    Column("total", Integer, nullable=False),
    Column("place", Integer, nullable=False),
    Column("quit", Boolean, nullable=False),
    Column("rating_before", Integer),
    Column("rating", Integer),
    Index("ix_results_history", "person_id", "ended_at", "table_id"),
)

# Running sums, so that someone's statistics cost the same after any number of games.
tallies = Table(
    "tallies",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("places", Integer, nullable=False),
    Column("hands", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("queens", Integer, nullable=False),
    Column("moons", Integer, nullable=False),
)

remarks = Table(
    "remarks",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("person_id", Text, nullable=False, index=True),
    Column("phrase", Text),
    Column("text", Text),
    Column("at", Double, nullable=False, index=True),
)

blocks = Table(
    "blocks",
    metadata,
    Column("person_id", Text, primary_key=True),
    Column("blocked_id", Text, primary_key=True, index=True),
)

reports = Table(
    "reports",
    metadata,
    Column("person_id", Text, primary_key=True),  # who is reported
    Column("table_id", Text, primary_key=True),
    Column("reporter_id", Text, primary_key=True, index=True),
    Column("name", Text),  # as it was then
    Column("reason", Text, nullable=False),
    Column("note", Text, nullable=False),
    Column("said", Text, nullable=False),  # a JSON list: their last remarks at that table
    Column("at", Double, nullable=False),
)

# Changes to a person that every server must hear of, whichever process made them.
bulletins = Table(
    "bulletins",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("news", Text, nullable=False),
)
