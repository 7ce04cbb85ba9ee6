"""How a match comes out: verdicts, each player's place, ratings, and the stored result."""
