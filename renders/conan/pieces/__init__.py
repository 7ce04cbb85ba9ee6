"""The game's pieces: `figures` and `medals` that stand in provinces, `tokens` and `dice`."""
