"""All that differs between the kinds of database: connecting, locking and what goes wrong."""
