"""The portrait that a person has chosen."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("people", Column("portrait", Text))
