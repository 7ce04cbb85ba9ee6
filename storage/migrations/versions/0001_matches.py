"""Matches and all that belongs to them, people and servers."""

from typing import Any

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    LargeBinary,
    Text,
    UniqueConstraint,
)

from storage.schema import RowId

revision, down_revision = "0001", None

_INDEXES = (
    "CREATE UNIQUE INDEX one_live_match_per_channel ON matches (channel_id) WHERE ended_at IS NULL",
    "CREATE INDEX matches_by_channel ON matches (channel_id, id)",
    "CREATE INDEX matches_with_a_computer_due ON matches (id) WHERE computer_due",
    "CREATE INDEX matches_by_due_time ON matches (due_at) WHERE due_at IS NOT NULL",
    "CREATE INDEX matches_by_end ON matches (ended_at) WHERE ended_at IS NOT NULL",
    "CREATE INDEX matches_by_guild ON matches (guild_id)",
    "CREATE INDEX live_matches_in_threads ON matches (parent_id) WHERE ended_at IS NULL",
    "CREATE INDEX former_holders_by_user ON former_holders (user_id)",
    "CREATE INDEX watchers_by_user ON watchers (user_id)",
    "CREATE INDEX log_by_user ON log (user_id) WHERE user_id IS NOT NULL",
    "CREATE INDEX passing_positions ON positions (match_id, number) WHERE NOT checkpoint",
    "CREATE INDEX outbox_by_channel ON outbox (channel_id, id)",
    "CREATE INDEX outbox_by_match ON outbox (match_id)",
    "CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL",
    "CREATE INDEX rulings_by_guild ON rulings (guild_id, id)",
    "CREATE INDEX rulings_by_match ON rulings (match_id)",
)


def _match_id(**options: Any) -> Column[int]:
    return Column("match_id", BigInteger, ForeignKey("matches.id", ondelete="CASCADE"), **options)


def upgrade() -> None:
    op.create_table(
        "card_sets",
        Column("digest", Text, primary_key=True),
        Column("source", Text, nullable=False),
    )
    op.create_table(
        "matches",
        Column("id", RowId, primary_key=True),
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("parent_id", BigInteger),
        Column("game", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("host_id", BigInteger),
        Column("seed", LargeBinary, nullable=False),
        Column("options", Text, nullable=False),
        Column("deadline_hours", BigInteger),
        Column("card_set", Text, ForeignKey("card_sets.digest")),
        Column("rules_version", BigInteger),
        Column("lobby_message_id", BigInteger),
        Column("entries", BigInteger, nullable=False),
        Column("announced", BigInteger, nullable=False),
        Column("computer_due", Boolean, nullable=False),
        Column("due_at", Double),
        Column("opened_at", Double, nullable=False),
        Column("paused_at", Double),
        Column("nudged_at", Double),
        Column("ended_at", Double),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "seats",
        _match_id(primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("user_id", BigInteger),
        Column("name", Text, nullable=False),
        Column("level", Text),
        Column("pick", Text),
        Column("cut", Text, nullable=False),
        Column("cut_chosen", Boolean, nullable=False),
        Column("decision", BigInteger, nullable=False),
        Column("news_from", BigInteger, nullable=False),
        Column("offered", Boolean, nullable=False),
        Column("covered_turn", BigInteger),
        Column("away_until", Double),
        Column("clock", Text, nullable=False),
        Column("orders", Text, nullable=False),
        Column("won", Boolean, nullable=False),
        UniqueConstraint("user_id", "match_id"),
    )
    op.create_table(
        "former_holders",
        _match_id(primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
        Column("seat", BigInteger, nullable=False),
    )
    op.create_table(
        "watchers",
        _match_id(primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
    )
    op.create_table(
        "log",
        _match_id(primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("seat", BigInteger),
        Column("action", Text),
        Column("events", Text, nullable=False),
        Column("draws", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("user_id", BigInteger),
        Column("took", Double),
        Column("by_order", Text),
        Column("back_to", BigInteger),
        Column("void", Boolean, nullable=False),
    )
    op.create_table(
        "positions",
        _match_id(primary_key=True),
        Column("number", BigInteger, primary_key=True),
        Column("checkpoint", Boolean, nullable=False),
        Column("round", BigInteger, nullable=False),
        Column("turn", BigInteger, nullable=False),
        Column("dump", Text, nullable=False),
    )
    op.create_table(
        "outbox",
        Column("id", RowId, primary_key=True),
        _match_id(nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("body", Text, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "people",
        Column("id", RowId, primary_key=True, autoincrement=False),
        Column("reminder_hours", BigInteger, nullable=False),
        Column("time_zone", Text, nullable=False),
        Column("quiet_from", BigInteger, nullable=False),
        Column("quiet_until", BigInteger, nullable=False),
        Column("away_until", Double),
        Column("dms", Boolean, nullable=False),
        Column("text_board", Boolean, nullable=False),
    )
    op.create_table(
        "guilds",
        Column("id", RowId, primary_key=True, autoincrement=False),
        Column("moderator_role", BigInteger),
        Column("channels", Text, nullable=False),
        Column("left_at", Double),
    )
    op.create_table(
        "rulings",
        Column("id", RowId, primary_key=True),
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        _match_id(),
        Column("moderator_id", BigInteger),
        Column("moderator_name", Text, nullable=False),
        Column("deed", Text, nullable=False),
        Column("target", BigInteger),
        Column("subject_id", BigInteger),
        Column("subject_name", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("summary", Text),
        Column("at", Double, nullable=False),
        sqlite_autoincrement=True,
    )
    for index in _INDEXES:
        op.execute(index)
