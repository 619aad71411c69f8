"""Indexes that keep someone's unfinished games and their rank quick in a long history."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("seats", Column("is_over", Boolean, nullable=False, server_default=false()))
    op.execute(
        "UPDATE seats SET is_over = true"
        " WHERE table_id IN (SELECT id FROM tables WHERE phase = 'over')"
    )
    op.drop_index("ix_seats_person_id")
    op.create_index("ix_seats_person", "seats", ["person_id", "is_over"])
    op.drop_index("ix_accounts_mu")
    op.create_index("ix_accounts_rank", "accounts", ["mu", "rated_games", "opponents", "person_id"])
    op.create_index("ix_people_banned_at", "people", ["banned_at"])
