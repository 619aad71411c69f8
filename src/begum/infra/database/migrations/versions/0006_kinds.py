"""Claims to seats, open games, who could read a message, and changes of password."""

from alembic import op
from sqlalchemy import Boolean, Column, Integer, Text, false

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "claims",
        Column("table_id", Text, primary_key=True),
        Column("person_id", Text, primary_key=True, index=True),
        Column("is_owner", Boolean, nullable=False),
    )
    op.add_column("tables", Column("drop_in", Boolean, nullable=False, server_default=false()))
    op.add_column("remarks", Column("seq", Integer))
    op.add_column(
        "accounts", Column("password_changes", Integer, nullable=False, server_default="0")
    )
