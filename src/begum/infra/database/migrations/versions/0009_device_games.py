"""Games and hands that were played on a device."""

from alembic import op
from sqlalchemy import Boolean, Column, Text, false, text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("tables", Column("device_key", Text))
    has_key = text("device_key IS NOT NULL")
    op.create_index(
        "ix_tables_device_key",
        "tables",
        ["device_key"],
        unique=True,
        sqlite_where=has_key,
        postgresql_where=has_key,
    )
    op.add_column("hands", Column("on_device", Boolean, nullable=False, server_default=false()))
