"""Brings a database of any earlier release up to date."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, func, select

_ADVISORY_LOCK = 0x626567756D


def upgrade(connection: Connection, revision: str = "head") -> None:
    if connection.dialect.name == "postgresql":
        # Servers that start together take turns, for as long as that takes.
        lift_time_limits(connection)
        connection.execute(select(func.pg_advisory_xact_lock(_ADVISORY_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, revision)


def lift_time_limits(connection: Connection) -> None:
    """Lets this one transaction on PostgreSQL take as long as it needs."""
    for limit in ("lock_timeout", "statement_timeout", "idle_in_transaction_session_timeout"):
        connection.execute(select(func.set_config(limit, "0", True)))
