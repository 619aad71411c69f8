"""People, and tables with their logs."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "people",
        Column("id", Text, primary_key=True),
        Column("name", Text),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "sessions",
        Column("token_hash", Text, primary_key=True),
        Column("person_id", Text, nullable=False, index=True),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "events",
        Column("table_id", Text, primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("at", Double, nullable=False),
        Column("kind", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("data", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("phase", Text, nullable=False),
        Column("rules", Text, nullable=False),
        Column("public", Boolean, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("assisted", Boolean, nullable=False),
        Column("practice", Boolean, nullable=False),
        Column("opened_at", Double, nullable=False),
        Column("changed_at", Double, nullable=False),
        Column("due_at", Double, index=True),
        Column("claimed_until", Double),
    )
    op.create_index("ix_tables_lobby", "tables", ["public", "phase", "changed_at"])
    op.create_table(
        "seats",
        Column("table_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("person_id", Text, nullable=False, index=True),
    )
    op.create_table(
        "hands",
        Column("table_id", Text, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("record", Text, nullable=False),
        Column("people", Text, nullable=False),
        Column("ended_at", Double, nullable=False),
    )
