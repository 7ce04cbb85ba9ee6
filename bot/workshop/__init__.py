"""Designers' own card sets: checking a file, and a server's sets. No Discord."""
