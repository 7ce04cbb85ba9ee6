"""One SQLite file, and all the SQL. States and events are text to it: it knows no rules.

`Database.transaction` lends a `Store`, whose shelves each keep one kind of record.
"""

from storage.database import Database, Store
from storage.decks import SavedDeck
from storage.errors import Outage, UnusableDatabase
from storage.guilds import Guild, Ruling
from storage.log import Entry, EntryKind, Position, TurnStart
from storage.maintenance import back_up, claim
from storage.matches import Chair, ChannelBusy, Clock, Match, Orders, Status
from storage.outbox import Envelope
from storage.people import Person, Tally

__all__ = [
    "Chair",
    "ChannelBusy",
    "Clock",
    "Database",
    "Entry",
    "EntryKind",
    "Envelope",
    "Guild",
    "Match",
    "Orders",
    "Outage",
    "Person",
    "Position",
    "Ruling",
    "SavedDeck",
    "Status",
    "Store",
    "Tally",
    "TurnStart",
    "UnusableDatabase",
    "back_up",
    "claim",
]
