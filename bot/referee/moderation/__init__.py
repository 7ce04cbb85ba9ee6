"""What moderators ask for, confirm, and do to a match."""
