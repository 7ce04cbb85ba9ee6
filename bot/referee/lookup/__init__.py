"""Searching the games' cards and rulebooks, and the world's places for a time zone."""
