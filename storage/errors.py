"""What can be wrong with the database, in words for whoever has to act on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import DBAPIError


class UnusableDatabase(Exception):
    """The file or server cannot serve as the database, or be copied. The message says why."""


class Outage(Exception):
    """A transaction was rolled back for a cause that the host can mend, which is the message."""


class Conflict(Outage):
    """Someone else changed what a transaction had read. Begun again, it should go through."""

    def __init__(self) -> None:
        super().__init__("something else changed it at the same moment")


class DamagedRow(Exception):
    """A row that cannot be read. The message names it and its column, and quotes none of it."""

    def __init__(self, table: str, key: str, problem: str) -> None:
        super().__init__(f"{table} ({key}): {problem}")
        self.table = table


class WrongFormat(Exception):
    """The tables are not ones that this release can use."""


def from_driver(error: BaseException) -> BaseException:
    """The error as the driver raised it, without the statement that SQLAlchemy adds."""
    return error.orig if isinstance(error, DBAPIError) and error.orig else error


def code_of(error: BaseException) -> int:
    """SQLite's primary result code, which is the low byte of the extended one, or else 0."""
    return getattr(from_driver(error), "sqlite_errorcode", 0) & 0xFF


@contextmanager
def as_unusable(
    name: object,
    failure: str = "cannot be used as the database",
    also: tuple[type[Exception], ...] = (),
) -> Iterator[None]:
    expected: tuple[type[Exception], ...] = (OSError, sqlite3.Error, DBAPIError, WrongFormat, *also)
    try:
        yield
    except expected as error:
        # A server's further lines may quote a row, and a timeout has no words at all.
        cause = str(from_driver(error)).partition("\n")[0] or "it did not answer in time"
        raise UnusableDatabase(f"{name} {failure}: {cause}.") from error
