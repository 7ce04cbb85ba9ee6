"""The messages of the workshop: a server's own card sets, and the work that is done on them."""
