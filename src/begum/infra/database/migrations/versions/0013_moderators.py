"""Moderators, what they can do to a person, and the log of what they did."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text, false

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("people", Column("banned_until", Double))
    for name in ("muted_until", "name_fixed_at", "moderator_since"):
        op.add_column("people", Column(name, Double))
        op.create_index(f"ix_people_{name}", "people", [name])
    op.add_column("people", Column("former_name_key", Text))
    op.create_index("ix_people_former_name_key", "people", ["former_name_key"])
    op.add_column(
        "remarks", Column("by_moderator", Boolean, nullable=False, server_default=false())
    )
    op.add_column(
        "reports", Column("of_tournament", Boolean, nullable=False, server_default=false())
    )
    op.execute(
        "UPDATE reports SET of_tournament = true WHERE table_id IN (SELECT id FROM tournaments)"
    )
    op.create_table(
        "moderation_log",
        Column("number", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("action", Text, nullable=False, index=True),
        Column("source", Text, nullable=False),
        Column("moderator_id", Text),
        Column("person_id", Text, index=True),
        Column("name", Text),
        Column("new_name", Text),
        Column("until", Double),
        Column("reasons", Text, nullable=False),
        Column("texts", Text, nullable=False),
    )
