"""One stored match: loaded to be read, changed under its lock, and the posts that it owes."""
