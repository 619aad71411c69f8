"""Tables that play a day's deals, or a round's."""

from alembic import op
from sqlalchemy import Column, Text, text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("tables", Column("belongs_to", Text))
    belongs = text("belongs_to IS NOT NULL")
    op.create_index(
        "ix_tables_belongs_to",
        "tables",
        ["belongs_to"],
        sqlite_where=belongs,
        postgresql_where=belongs,
    )
