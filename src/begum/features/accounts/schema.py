"""Accounts, and the news of them that every server must hear."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from begum.infra.database import metadata

# A new account's skill, and how unsure that is, in OpenSkill's units.
NEW_MU, NEW_SIGMA = 25.0, 5.0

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
    Column("password_changes", Integer, nullable=False, server_default="0"),
    Index("ix_accounts_rank", "mu", "rated_games", "opponents", "person_id"),
)

# Changes to a person that every server must hear of, whichever process made them.
account_events = Table(
    "bulletins",
    metadata,
    Column("id", Text, primary_key=True),
    Column("person_id", Text, nullable=False),
    Column("news", Text, nullable=False),
)
