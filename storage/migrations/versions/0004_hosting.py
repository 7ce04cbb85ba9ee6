"""What the bot remembers of itself, the age of a post, and counting a server's open matches."""

from alembic import op
from sqlalchemy import Column, Double, Text, text

revision, down_revision = "0004", "0003"


def upgrade() -> None:
    op.create_table(
        "memos", Column("name", Text, primary_key=True), Column("text", Text, nullable=False)
    )
    op.add_column("outbox", Column("at", Double, nullable=False, server_default=text("0")))
    op.execute("CREATE INDEX live_matches_by_guild ON matches (guild_id) WHERE ended_at IS NULL")
