"""All the SQL, over SQLite or PostgreSQL. States and events are text to it: it knows no rules.

`Database.transaction` lends a `Store`, which has a repository for each kind of record.
"""

from storage.database import Database, Store
from storage.decks import SavedDeck
from storage.errors import Conflict, DamagedRow, Outage, UnusableDatabase
from storage.guilds import Guild, Ruling
from storage.log import EntryKind, LogEntry, Position, TurnStart
from storage.maintenance import back_up, claim
from storage.matches import ChannelBusy, Clock, Match, Orders, SeatHolder, Status
from storage.outbox import OutboxRow
from storage.people import Person, Tally
from storage.shards import Shards

# The names that these were released under.
Chair, Entry, Envelope = SeatHolder, LogEntry, OutboxRow

__all__ = [
    "Chair",
    "ChannelBusy",
    "Clock",
    "Conflict",
    "DamagedRow",
    "Database",
    "Entry",
    "EntryKind",
    "Envelope",
    "Guild",
    "LogEntry",
    "Match",
    "Orders",
    "Outage",
    "OutboxRow",
    "Person",
    "Position",
    "Ruling",
    "SavedDeck",
    "SeatHolder",
    "Shards",
    "Status",
    "Store",
    "Tally",
    "TurnStart",
    "UnusableDatabase",
    "back_up",
    "claim",
]
