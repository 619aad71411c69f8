"""The days whose daily deals a restore has touched."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    op.add_column("daily_days", Column("restored", Boolean, nullable=False, server_default=false()))
