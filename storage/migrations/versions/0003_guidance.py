"""What a guided game has taught, and whether a panel warns."""

from alembic import op
from sqlalchemy import Boolean, Column, Text, true

revision, down_revision = "0003", "0002"


def upgrade() -> None:
    op.add_column("seats", Column("taught", Text, nullable=False, server_default="null"))
    op.add_column("people", Column("warnings", Boolean, nullable=False, server_default=true()))
