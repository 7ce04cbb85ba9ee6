"""The log, which a host must be able to read and share while playing in its matches."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any

import discord

from storage import Outage

_QUOTABLE = (Outage, OSError, discord.HTTPException, discord.ConnectionClosed)
"""Any other error's message might quote a card, a saved game or an address with a token in it."""


class RedactingFormatter(logging.Formatter):
    """Gives a traceback's lines of code and kinds of error, and none of its data."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname:<7} {name}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter may have left its own traceback here.
        return super().format(record)

    def formatException(self, ei: Any) -> str:
        return "\nwhich led to\n".join(map(_describe, reversed(list(_chain(ei[1])))))


def start_logging(level: str) -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter())
    wanted = logging.getLevelNamesMapping()[level]
    # At DEBUG, libraries would write out every payload and query, with hands and seeds in them.
    logging.basicConfig(level=max(wanted, logging.INFO), handlers=[handler])
    logging.getLogger("bot").setLevel(wanted)
    logging.getLogger("alembic").setLevel(logging.WARNING)


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    while error is not None:
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)


def _describe(error: BaseException) -> str:
    frames, kind = "".join(traceback.format_tb(error.__traceback__)), type(error).__name__
    return f"{frames}{kind}: {error}" if isinstance(error, _QUOTABLE) else f"{frames}{kind}"
