"""Every button, select and form: the record that its custom id spells, and what it does.

To add one, write a `Control` with a new tag and a `handle` in the file for its subject. Old
messages keep their buttons for good, so a tag and its fields never change their meaning.
"""

# A control can be decoded once its class exists.
from bot.controls import (  # noqa: F401
    account,
    challenges,
    decks,
    endings,
    help,
    history,
    leagues,
    listings,
    lobby,
    moderation,
    panel,
    seats,
    workshop,
)
from bot.controls.base import Control as Control
from bot.controls.base import decode as decode
