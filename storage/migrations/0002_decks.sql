-- AUTOINCREMENT, because buttons and seats carry a deck's id and must never come to mean another.
CREATE TABLE decks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    cards TEXT NOT NULL
);
CREATE INDEX decks_by_user ON decks (user_id);

-- Not a foreign key: a seat whose deck has been deleted must be told so, not dealt another.
ALTER TABLE seats ADD COLUMN deck_id INTEGER;
