"""The commands for cards: looking them up, building decks, and making one's own."""
