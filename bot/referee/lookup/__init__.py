"""Searching the games' cards and rulebooks."""
