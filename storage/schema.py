"""Every table, as today's format has it. `storage.migrations` says how to change one.

Times are seconds since 1970, UTC. Ids of guilds, channels, users and messages are Discord's.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TextClause,
    UniqueConstraint,
    false,
    text,
    true,
)

from storage.column_types import CompressedText

metadata = MetaData()

RowId = BigInteger().with_variant(Integer, "sqlite")
"""SQLite makes a key the row's own number only if its type is spelt INTEGER. It has 64 bits."""

# SQLite uses a partial index only for a query that spells its condition the same way.
COMPUTER_DUE = text("computer_due")
DELETED = text("deleted")
NOT_A_CHECKPOINT = text("NOT checkpoint")


def _numbered_table(name: str, *parts: Column[Any] | Index) -> Table:
    """Its rows are given ids that are never used again, as buttons and nonces carry them."""
    key = Column("id", RowId, primary_key=True)
    return Table(name, metadata, key, *parts, sqlite_autoincrement=True)


def _match_id(**options: Any) -> Column[int]:
    """The row is deleted with its match."""
    return Column("match_id", BigInteger, ForeignKey("matches.id", ondelete="CASCADE"), **options)


def _partial_index(
    name: str, *columns: str, where: str | TextClause, unique: bool = False
) -> Index:
    only = text(where) if isinstance(where, str) else where
    return Index(name, *columns, unique=unique, sqlite_where=only, postgresql_where=only)


card_sets = Table(
    "card_sets",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("source", Text, nullable=False),
)

matches = _numbered_table(
    "matches",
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
    Column("revision", BigInteger, nullable=False, server_default=text("0")),
    Column("terms", Text, nullable=False, server_default="{}"),
    Column("idle", Text, nullable=False, server_default="null"),
    Column("draw_offer", Text, nullable=False, server_default="null"),
    Column("verdict", Text, nullable=False, server_default="null"),
    Column("thread_number", BigInteger),
    # Not a foreign key: a match that has ended outlives its version, and keeps the cards.
    Column("set_version", BigInteger),
    Column("set_title", Text),
    Index("matches_by_channel", "channel_id", "id"),
    Index("matches_by_guild", "guild_id"),
    _partial_index(
        "one_live_match_per_channel", "channel_id", where="ended_at IS NULL", unique=True
    ),
    _partial_index("live_matches_in_threads", "parent_id", where="ended_at IS NULL"),
    _partial_index("live_matches_by_guild", "guild_id", where="ended_at IS NULL"),
    _partial_index("matches_with_a_computer_due", "id", where=COMPUTER_DUE),
    _partial_index("matches_by_due_time", "due_at", where="due_at IS NOT NULL"),
    _partial_index("matches_by_end", "ended_at", where="ended_at IS NOT NULL"),
    _partial_index("matches_by_set_version", "set_version", where="set_version IS NOT NULL"),
)

seats = Table(
    "seats",
    metadata,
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
    # Not a foreign key: a seat whose deck has been deleted must be told so, not dealt another.
    Column("deck_id", BigInteger),
    Column("taught", Text, nullable=False, server_default="null"),
    Column("deck_unfit", Boolean, nullable=False, server_default=false()),
    Column("earlier", Text, nullable=False, server_default="[]"),
    Column("note", Text, nullable=False, server_default=text("''")),
    Column("ready", Boolean, nullable=False, server_default=false()),
    Column("away_left", Double),
    UniqueConstraint("user_id", "match_id"),
)

former_holders = Table(
    "former_holders",
    metadata,
    _match_id(primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("seat", BigInteger, nullable=False),
    Column("name", Text, nullable=False, server_default=text("''")),
    Index("former_holders_by_user", "user_id"),
)

watchers = Table(
    "watchers",
    metadata,
    _match_id(primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Index("watchers_by_user", "user_id"),
)

log = Table(
    "log",
    metadata,
    _match_id(primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("seat", BigInteger),
    Column("action", Text),
    Column("events", CompressedText, nullable=False),
    Column("draws", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("user_id", BigInteger),
    Column("took", Double),
    Column("by_order", Text),
    Column("back_to", BigInteger),
    Column("void", Boolean, nullable=False),
    Column("news_from", BigInteger),
    _partial_index("log_by_user", "user_id", where="user_id IS NOT NULL"),
)

positions = Table(
    "positions",
    metadata,
    _match_id(primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("checkpoint", Boolean, nullable=False),
    Column("round", BigInteger, nullable=False),
    Column("turn", BigInteger, nullable=False),
    Column("dump", CompressedText, nullable=False),
    _partial_index("passing_positions", "match_id", "number", where=NOT_A_CHECKPOINT),
)

outbox = _numbered_table(
    "outbox",
    _match_id(nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("body", Text, nullable=False),
    Column("at", Double, nullable=False, server_default=text("0")),
    Column("set_aside", Boolean, nullable=False, server_default=false()),
    Index("outbox_by_channel", "channel_id", "id"),
    Index("outbox_by_match", "match_id"),
)

people = Table(
    "people",
    metadata,
    Column("id", RowId, primary_key=True, autoincrement=False),
    Column("reminder_hours", BigInteger, nullable=False),
    Column("time_zone", Text, nullable=False),
    Column("quiet_from", BigInteger, nullable=False),
    Column("quiet_until", BigInteger, nullable=False),
    Column("away_until", Double),
    Column("dms", Boolean, nullable=False),
    Column("text_board", Boolean, nullable=False),
    Column("warnings", Boolean, nullable=False, server_default=true()),
)

guilds = Table(
    "guilds",
    metadata,
    Column("id", RowId, primary_key=True, autoincrement=False),
    Column("moderator_role", BigInteger),
    Column("channels", Text, nullable=False),
    Column("left_at", Double),
    Column("open_leagues", Boolean, nullable=False, server_default=false()),
    Column("threads", BigInteger, nullable=False, server_default=text("0")),
    Column("open_workshop", Boolean, nullable=False, server_default=true()),
    Column("workshop_role", BigInteger),
    _partial_index("guilds_left", "left_at", where="left_at IS NOT NULL"),
)

rulings = _numbered_table(
    "rulings",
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
    Column("former_id", BigInteger),
    Column("former_name", Text, nullable=False, server_default=text("''")),
    Index("rulings_by_guild", "guild_id", "id"),
    Index("rulings_by_match", "match_id"),
)

decks = _numbered_table(
    "decks",
    Column("user_id", BigInteger, nullable=False),
    Column("game", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("cards", Text, nullable=False),
    Column("guild_id", BigInteger),
    _partial_index("decks_by_guild", "guild_id", where="guild_id IS NOT NULL"),
    Index("decks_by_user", "user_id"),
)

memos = Table(
    "memos",
    metadata,
    Column("name", Text, primary_key=True),
    Column("text", Text, nullable=False),
)

results = _numbered_table(
    "results",
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    # Not a foreign key: a result outlives its match.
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

placings = _numbered_table(
    "placings",
    Column("result_id", BigInteger, ForeignKey("results.id", ondelete="CASCADE"), nullable=False),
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

ratings = Table(
    "ratings",
    metadata,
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

challenges = _numbered_table(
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

leagues = _numbered_table(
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
    Column("set_version", BigInteger),
    Column("set_title", Text),
    Index("leagues_by_channel", "channel_id", "id"),
    Index("leagues_by_guild", "guild_id"),
    Index("leagues_by_due_time", "due_at"),
)

entrants = Table(
    "entrants",
    metadata,
    Column("league_id", BigInteger, ForeignKey("leagues.id", ondelete="CASCADE"), primary_key=True),
    Column("number", BigInteger, primary_key=True),
    Column("user_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("withdrawn", Boolean, nullable=False),
    Index("entrants_by_user", "user_id"),
)

pairings = _numbered_table(
    "pairings",
    Column("league_id", BigInteger, ForeignKey("leagues.id", ondelete="CASCADE"), nullable=False),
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

set_versions = _numbered_table(
    "set_versions",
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
    Index("set_versions_by_guild", "guild_id"),
    Index("set_versions_by_owner", "owner_id"),
    _partial_index("deleted_set_versions", "id", where=DELETED),
)

set_tests = _numbered_table(
    "set_tests",
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),
    Column(
        "version_id", BigInteger, ForeignKey("set_versions.id", ondelete="CASCADE"), nullable=False
    ),
    Column("report", Text),
    Index("set_tests_by_version", "version_id"),
)

OWNED_BY_A_GUILD = (matches, rulings, results, ratings, challenges, leagues, decks, set_versions)
"""All else that belongs to a server is deleted along with a row of one of these."""
