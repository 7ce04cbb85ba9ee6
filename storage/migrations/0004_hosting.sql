CREATE TABLE memos (
    name TEXT PRIMARY KEY,
    text TEXT NOT NULL
);

ALTER TABLE outbox ADD COLUMN at REAL NOT NULL DEFAULT 0;

CREATE INDEX live_matches_by_guild ON matches (guild_id) WHERE ended_at IS NULL;
