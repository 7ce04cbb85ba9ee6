"""Servers' own card sets, their tests, and the matches, leagues and decks that use them."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Text, text, true

from storage.schema import RowId

revision, down_revision = "0008", "0007"


def upgrade() -> None:
    _create_tables()
    for table in ("matches", "leagues"):
        op.add_column(table, Column("set_version", BigInteger))
        op.add_column(table, Column("set_title", Text))
    op.add_column("guilds", Column("open_workshop", Boolean, nullable=False, server_default=true()))
    op.add_column("guilds", Column("workshop_role", BigInteger))
    op.add_column("decks", Column("guild_id", BigInteger))
    for name, table, column, condition in (
        ("matches_by_set_version", "matches", "set_version", "set_version IS NOT NULL"),
        ("decks_by_guild", "decks", "guild_id", "guild_id IS NOT NULL"),
        ("deleted_set_versions", "set_versions", "id", "deleted"),
    ):
        only = text(condition)
        op.create_index(name, table, [column], sqlite_where=only, postgresql_where=only)


def _create_tables() -> None:
    op.create_table(
        "set_versions",
        Column("id", RowId, primary_key=True),
        Column("guild_id", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("owner_id", BigInteger),
        Column("owner_name", Text, nullable=False),
        Column("digest", Text, ForeignKey("card_sets.digest"), nullable=False),
        Column("changes", Text, nullable=False),
        Column("uploaded_at", Double, nullable=False),
        Column("deleted", Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("set_versions_by_guild", "set_versions", ["guild_id"])
    op.create_index("set_versions_by_owner", "set_versions", ["owner_id"])
    version = ForeignKey("set_versions.id", ondelete="CASCADE")
    op.create_table(
        "set_tests",
        Column("id", RowId, primary_key=True),
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("user_id", BigInteger),
        Column("version_id", BigInteger, version, nullable=False),
        Column("report", Text),
        sqlite_autoincrement=True,
    )
    op.create_index("set_tests_by_version", "set_tests", ["version_id"])
