-- Times are seconds since 1970, UTC. Ids of guilds, channels, users and messages are Discord's.

CREATE TABLE card_sets (
    digest TEXT PRIMARY KEY,
    source TEXT NOT NULL
);

-- AUTOINCREMENT, because buttons carry a match's id and must never come to mean another match.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    host_id INTEGER,
    seed BLOB NOT NULL,
    options TEXT NOT NULL,
    card_set TEXT REFERENCES card_sets,
    rules_version INTEGER,
    lobby_message_id INTEGER,
    entries INTEGER NOT NULL,
    announced INTEGER NOT NULL,
    computer_due INTEGER NOT NULL,
    opened_at REAL NOT NULL,
    ended_at REAL
);
CREATE UNIQUE INDEX one_live_match_per_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_channel ON matches (channel_id, id);
CREATE INDEX matches_with_a_computer_due ON matches (id) WHERE computer_due;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    level TEXT,
    pick TEXT,
    cut TEXT NOT NULL,
    cut_chosen INTEGER NOT NULL,
    decision INTEGER NOT NULL,
    news_from INTEGER NOT NULL,
    offered INTEGER NOT NULL,
    PRIMARY KEY (match_id, number),
    UNIQUE (user_id, match_id)
);

CREATE TABLE former_holders (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
);

CREATE TABLE log (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    seat INTEGER,
    action TEXT,
    events TEXT NOT NULL,
    draws TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (match_id, number)
);

CREATE TABLE positions (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    checkpoint INTEGER NOT NULL,
    dump TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
CREATE INDEX passing_positions ON positions (match_id, number) WHERE NOT checkpoint;

-- AUTOINCREMENT, because a row's id is the nonce by which Discord drops a repeated message.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX outbox_by_channel ON outbox (channel_id, id);
CREATE INDEX outbox_by_match ON outbox (match_id);
