"""What can be wrong with the file, in words for whoever has to act on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_BUSY: "another program has locked the database",
    sqlite3.SQLITE_READONLY: "the database is read-only",
    sqlite3.SQLITE_CANTOPEN: "the database cannot be opened",
    sqlite3.SQLITE_CORRUPT: "the database is damaged",
}


class UnusableDatabase(Exception):
    """The file cannot serve as the database, or be copied. The message says why."""


class Outage(Exception):
    """A transaction was rolled back for a cause that the host can mend, which is the message."""


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, which is the low byte of the extended one, or else 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


@contextmanager
def as_outage() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if cause := _CAUSES.get(code_of(error)):
            raise Outage(cause) from error
        raise


@contextmanager
def as_unusable(path: Path, failure: str = "cannot be used as the database") -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise UnusableDatabase(f"{path} {failure}: {error}.") from error
