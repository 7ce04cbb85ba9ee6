"""How fair a card game is in computer play. Run `python -m benchmarks.balance GAME`."""
