"""What is kept, in SQLite or PostgreSQL. Queries are plain functions of a connection."""

from sqlalchemy import MetaData

from begum.infra.database.database import CannotOpen, Database, StoreError

# Each `schema.py` adds its tables, and a test holds them to the migrations.
# Times are seconds since 1970.
metadata = MetaData()

__all__ = ["CannotOpen", "Database", "StoreError", "metadata"]
