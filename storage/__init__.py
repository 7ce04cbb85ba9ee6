"""One SQLite file, and all the SQL. States and events are text to it: it knows no rules.

`Database.transaction` lends a `Store`, whose shelves each keep one kind of record.
"""

from storage.database import Database, Store, UnusableDatabase
from storage.log import Entry, EntryKind, Position
from storage.matches import Chair, ChannelBusy, Match, Status
from storage.outbox import Envelope

__all__ = [
    "Chair",
    "ChannelBusy",
    "Database",
    "Entry",
    "EntryKind",
    "Envelope",
    "Match",
    "Position",
    "Status",
    "Store",
    "UnusableDatabase",
]
