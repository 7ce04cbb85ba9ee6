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
    parent_id INTEGER,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    host_id INTEGER,
    seed BLOB NOT NULL,
    options TEXT NOT NULL,
    deadline_hours INTEGER,
    card_set TEXT REFERENCES card_sets,
    rules_version INTEGER,
    lobby_message_id INTEGER,
    entries INTEGER NOT NULL,
    announced INTEGER NOT NULL,
    computer_due INTEGER NOT NULL,
    due_at REAL,
    opened_at REAL NOT NULL,
    paused_at REAL,
    nudged_at REAL,
    ended_at REAL
);
CREATE UNIQUE INDEX one_live_match_per_channel ON matches (channel_id) WHERE ended_at IS NULL;
CREATE INDEX matches_by_channel ON matches (channel_id, id);
CREATE INDEX matches_with_a_computer_due ON matches (id) WHERE computer_due;
CREATE INDEX matches_by_due_time ON matches (due_at) WHERE due_at NOT NULL;
CREATE INDEX matches_by_end ON matches (ended_at) WHERE ended_at NOT NULL;
CREATE INDEX matches_by_guild ON matches (guild_id);
CREATE INDEX live_matches_in_threads ON matches (parent_id) WHERE ended_at IS NULL;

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
    covered_turn INTEGER,
    away_until REAL,
    clock TEXT NOT NULL,
    orders TEXT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (match_id, number),
    UNIQUE (user_id, match_id)
);

CREATE TABLE former_holders (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
);
CREATE INDEX former_holders_by_user ON former_holders (user_id);

CREATE TABLE watchers (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (match_id, user_id)
);
CREATE INDEX watchers_by_user ON watchers (user_id);

CREATE TABLE log (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    kind TEXT NOT NULL,
    seat INTEGER,
    action TEXT,
    events TEXT NOT NULL,
    draws TEXT NOT NULL,
    at REAL NOT NULL,
    user_id INTEGER,
    took REAL,
    by_order TEXT,
    back_to INTEGER,
    void INTEGER NOT NULL,
    PRIMARY KEY (match_id, number)
);
CREATE INDEX log_by_user ON log (user_id) WHERE user_id NOT NULL;

CREATE TABLE positions (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    checkpoint INTEGER NOT NULL,
    round INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    dump TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
);
CREATE INDEX passing_positions ON positions (match_id, number) WHERE NOT checkpoint;

-- AUTOINCREMENT, because a row's id goes into the nonce by which Discord drops a repeated message.
CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    body TEXT NOT NULL
);
CREATE INDEX outbox_by_channel ON outbox (channel_id, id);
CREATE INDEX outbox_by_match ON outbox (match_id);

CREATE TABLE people (
    id INTEGER PRIMARY KEY,
    reminder_hours INTEGER NOT NULL,
    time_zone TEXT NOT NULL,
    quiet_from INTEGER NOT NULL,
    quiet_until INTEGER NOT NULL,
    away_until REAL,
    dms INTEGER NOT NULL,
    text_board INTEGER NOT NULL
);

CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    moderator_role INTEGER,
    channels TEXT NOT NULL,
    left_at REAL
);
CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at NOT NULL;

-- AUTOINCREMENT, because a Confirm button carries a ruling's id.
CREATE TABLE rulings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    match_id INTEGER REFERENCES matches ON DELETE CASCADE,
    moderator_id INTEGER,
    moderator_name TEXT NOT NULL,
    deed TEXT NOT NULL,
    target INTEGER,
    subject_id INTEGER,
    subject_name TEXT NOT NULL,
    reason TEXT NOT NULL,
    summary TEXT,
    at REAL NOT NULL
);
CREATE INDEX rulings_by_guild ON rulings (guild_id, id);
CREATE INDEX rulings_by_match ON rulings (match_id);
