"""What the bot sends of its own accord: the outbox's posts and DMs, and its welcome."""
