"""What a server keeps between matches: results, ratings, challenges and leagues."""
