"""Alembic's entry point. `upgrade` hands it a connection whose transaction covers every step."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
