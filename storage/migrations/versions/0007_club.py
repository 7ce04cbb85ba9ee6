"""A match's terms and verdict; results, ratings, challenges and leagues."""

from typing import Any

from alembic import op
from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    Text,
    false,
    text,
)

revision, down_revision = "0007", "0006"

_RESULTS = """
    INSERT INTO results (guild_id, channel_id, match_id, game, ending, rated, void, ended_at)
    SELECT guild_id, channel_id, id, game, '', false, false, ended_at FROM matches
    WHERE status = 'finished' AND ended_at IS NOT NULL
    ORDER BY ended_at, id
"""
_PLACINGS = """
    INSERT INTO placings
        (result_id, guild_id, user_id, name, place, outcome, substitute, skill_before, skill_after)
"""
_HOLDERS = """
    SELECT results.id, guild_id, user_id,
        CASE WHEN level IS NULL THEN name ELSE 'Computer' END,
        CASE WHEN won THEN 1 ELSE 2 END,
        CASE WHEN won THEN 'won' ELSE 'lost' END,
        EXISTS (
            SELECT 1 FROM former_holders AS former
            WHERE former.match_id = seats.match_id AND former.seat = seats.number
                AND former.user_id <> coalesce(seats.user_id, 0)
        ),
        'null', 'null'
    FROM results JOIN seats ON seats.match_id = results.match_id
    ORDER BY results.id, number
"""
"""Only the winners were kept, so the others share second place."""
_LEAVERS = """
    SELECT results.id, guild_id, former.user_id,
        coalesce(
            nullif(former.name, ''),
            (SELECT max(name) FROM seats WHERE seats.user_id = former.user_id),
            'Former player'
        ),
        (SELECT count(*) FROM seats WHERE seats.match_id = former.match_id),
        'left', false, 'null', 'null'
    FROM results JOIN former_holders AS former ON former.match_id = results.match_id
    WHERE NOT EXISTS (
        SELECT 1 FROM seats
        WHERE seats.match_id = former.match_id AND seats.user_id = former.user_id
    )
"""


def upgrade() -> None:
    _add_columns()
    _create_tables()
    for statement in (_RESULTS, _PLACINGS + _HOLDERS, _PLACINGS + _LEAVERS):
        op.execute(statement)


def _add_columns() -> None:
    op.add_column("matches", Column("terms", Text, nullable=False, server_default="{}"))
    op.add_column("matches", Column("idle", Text, nullable=False, server_default="null"))
    op.add_column("matches", Column("draw_offer", Text, nullable=False, server_default="null"))
    op.add_column("matches", Column("verdict", Text, nullable=False, server_default="null"))
    op.add_column("matches", Column("thread_number", BigInteger))
    op.add_column("seats", Column("note", Text, nullable=False, server_default=text("''")))
    op.add_column("seats", Column("ready", Boolean, nullable=False, server_default=false()))
    op.add_column("seats", Column("away_left", Double))
    op.add_column("guilds", Column("open_leagues", Boolean, nullable=False, server_default=false()))
    op.add_column("guilds", Column("threads", BigInteger, nullable=False, server_default=text("0")))


def _create_tables() -> None:
    _create_numbered(
        "results",
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("match_id", BigInteger, nullable=False),
        Column("game", Text, nullable=False),
        Column("ending", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("void", Boolean, nullable=False),
        Column("ended_at", Double, nullable=False),
        Index("results_by_match", "match_id", unique=True),
        Index("results_by_guild", "guild_id", "id"),
        Index("results_by_game", "guild_id", "game", "id"),
    )
    _create_numbered(
        "placings",
        Column(
            "result_id", BigInteger, ForeignKey("results.id", ondelete="CASCADE"), nullable=False
        ),
        Column("guild_id", BigInteger, nullable=False),
        Column("user_id", BigInteger),
        Column("name", Text, nullable=False),
        Column("place", BigInteger, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("substitute", Boolean, nullable=False),
        Column("skill_before", Text, nullable=False),
        Column("skill_after", Text, nullable=False),
        Index("placings_by_result", "result_id"),
        Index("placings_by_user", "user_id", "guild_id", "result_id"),
    )
    op.create_table(
        "ratings",
        Column("guild_id", BigInteger, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("user_id", BigInteger, primary_key=True),
        Column("name", Text, nullable=False),
        Column("skill", Text, nullable=False),
        Column("points", BigInteger, nullable=False),
        Column("played", BigInteger, nullable=False),
        Column("won", BigInteger, nullable=False),
        Index("ratings_by_points", "guild_id", "game", "points", "user_id"),
        Index("ratings_by_user", "user_id"),
    )
    _create_numbered(
        "challenges",
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("message_id", BigInteger),
        Column("game", Text, nullable=False),
        Column("challenger_id", BigInteger, nullable=False),
        Column("challenger_name", Text, nullable=False),
        Column("opponent_id", BigInteger, nullable=False),
        Column("due_at", Double, nullable=False),
        Index("challenges_by_challenger", "challenger_id"),
        Index("challenges_by_opponent", "opponent_id"),
    )
    _create_numbered(
        "leagues",
        Column("guild_id", BigInteger, nullable=False),
        Column("channel_id", BigInteger, nullable=False),
        Column("home_id", BigInteger, nullable=False),
        Column("organiser_id", BigInteger),
        Column("name", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("format", Text, nullable=False),
        Column("options", Text, nullable=False),
        Column("starters_only", Boolean, nullable=False),
        Column("deadline_hours", BigInteger, nullable=False),
        Column("away_days", BigInteger, nullable=False),
        Column("at_once", BigInteger, nullable=False),
        Column("rounds", BigInteger),
        Column("stage", Text, nullable=False),
        Column("message_id", BigInteger),
        Column("trouble", Text, nullable=False),
        Column("crowned", Text, nullable=False),
        Column("changes", BigInteger, nullable=False),
        Column("due_at", Double),
        Column("ended_at", Double),
        Index("leagues_by_channel", "channel_id", "id"),
        Index("leagues_by_guild", "guild_id"),
        Index("leagues_by_due_time", "due_at"),
    )
    op.create_table(
        "entrants",
        Column(
            "league_id", BigInteger, ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("number", BigInteger, primary_key=True),
        Column("user_id", BigInteger),
        Column("name", Text, nullable=False),
        Column("withdrawn", Boolean, nullable=False),
        Index("entrants_by_user", "user_id"),
    )
    _create_numbered(
        "pairings",
        Column(
            "league_id", BigInteger, ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False
        ),
        Column("round", BigInteger, nullable=False),
        Column("first", BigInteger, nullable=False),
        Column("second", BigInteger),
        Column("winner", Text),
        Column("thread_number", BigInteger),
        Column("thread_id", BigInteger),
        Column("opened_at", Double),
        Column("match_id", BigInteger),
        Index("pairings_by_league", "league_id"),
        Index("pairings_by_thread", "thread_id", unique=True),
    )


def _create_numbered(name: str, *parts: Column[Any] | Index) -> None:
    key = Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
    op.create_table(name, key, *parts, sqlite_autoincrement=True)
