"""What is kept, in SQLite or PostgreSQL. Queries are plain functions of a connection."""

from begum.infra.database.database import CannotOpen, Database, StoreError

__all__ = ["CannotOpen", "Database", "StoreError"]
