"""Lengths of time, in the seconds that every clock counts."""

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
