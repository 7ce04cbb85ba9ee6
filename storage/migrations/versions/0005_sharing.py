"""A match's revision, posts that are set aside, former holders' names, and compression."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, LargeBinary, Text, false, text

revision, down_revision = "0005", "0004"


def upgrade() -> None:
    op.add_column(
        "matches", Column("revision", BigInteger, nullable=False, server_default=text("0"))
    )
    op.add_column("outbox", Column("set_aside", Boolean, nullable=False, server_default=false()))
    op.add_column("former_holders", Column("name", Text, nullable=False, server_default=text("''")))
    if op.get_bind().dialect.name == "postgresql":
        # No PostgreSQL database was ever in an earlier format, so there are no rows to compress.
        for table, column in (("positions", "dump"), ("log", "events")):
            op.alter_column(table, column, type_=LargeBinary, postgresql_using=f"{column}::bytea")
