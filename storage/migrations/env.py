"""Alembic runs this for each of its commands, on the connection that `alembic_config` gave it."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
