"""What processes that share a database, each with some of Discord's shards, must agree on."""
