"""Searching the games' cards and rulebooks, and the bot's commands."""
