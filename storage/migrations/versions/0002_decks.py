"""Saved decks, and the one that a seat will play."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

from storage.schema import RowId

revision, down_revision = "0002", "0001"


def upgrade() -> None:
    op.create_table(
        "decks",
        Column("id", RowId, primary_key=True),
        Column("user_id", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("cards", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("decks_by_user", "decks", ["user_id"])
    op.add_column("seats", Column("deck_id", BigInteger))
