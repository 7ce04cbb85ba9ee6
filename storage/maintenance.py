"""Work on a SQLite file as a whole: claiming, copying, replacing and migrating it."""

import shutil
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, StaticPool, create_engine

from storage import migrations
from storage.errors import UnusableDatabase, WrongFormat, as_unusable, code_of

_OWNER_ONLY = 0o600
_PAGE_BYTES = 8192
"""For a new file. A compressed dump of just over 2 KB would have a page of 4 KB to itself."""
_WAIT_FOR_A_MIGRATION = 600
_WAIT_FOR_A_WRITER = 30
_BETWEEN_TRIES = 0.02
_ALEMBIC = threading.Lock()
"""Alembic keeps the migration that is under way in global variables."""


def address(absolute: PurePath) -> str:
    """A URI that opens the file, and never makes an empty one in its place."""
    place = absolute.as_uri().removeprefix("file://")
    if not place.startswith("/"):
        # A Windows network path. SQLite refuses a host's name, unless it is part of the path.
        place = f"//{place}"
    return f"file://{place}?mode=rw"


def connect(path: Path, timeout: float = 5) -> sqlite3.Connection:
    """It begins no transaction by itself."""
    uri = address(path.resolve())
    connection = sqlite3.connect(uri, uri=True, isolation_level=None, timeout=timeout)
    # On macOS an ordinary sync leaves the data in the drive's cache.
    connection.execute("PRAGMA fullfsync = ON")
    return connection


@contextmanager
def claim(path: Path) -> Iterator[None]:
    """Be the only bot on a database. The system drops the lock however the process ends."""
    with ExitStack() as held:
        with as_unusable(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            lock = sqlite3.connect(f"{path.resolve()}-lock", timeout=0)
            held.callback(lock.close)
            try:
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                if code_of(error) == sqlite3.SQLITE_BUSY:
                    raise UnusableDatabase(f"Another bot is already running on {path}.") from None
                raise
        yield


def migrate(path: Path) -> None:
    """Make the file, or back it up and give it every revision that it lacks, or none of them."""
    with as_unusable(path):
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(_OWNER_ONLY)
        with _opened(path) as connection:
            if not migrations.is_behind(_format_of(connection)):
                return
        with _ALEMBIC, _changing_format(path) as (connection, version):
            # Another process may have had its turn meanwhile.
            if migrations.is_behind(version):
                if version:
                    back_up(path, path.with_name(f"{path.name}.format-{version}"))
                migrations.upgrade(connection, version)
                _set_format(connection, migrations.latest_format())


def use_write_ahead_log(path: Path) -> None:
    """Switch a new or restored file over. The file remembers it.

    SQLite ignores its timeout for this one statement if another connection is writing.
    """
    deadline = time.monotonic() + _WAIT_FOR_A_WRITER
    with as_unusable(path), _opened(path) as connection:
        while True:
            try:
                connection.execute("PRAGMA journal_mode = WAL")
                return
            except sqlite3.OperationalError as error:
                if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            time.sleep(_BETWEEN_TRIES)


@contextmanager
def made_in_format(path: Path, version: int) -> Iterator[Connection]:
    """A new file with the empty tables of some format, for the caller to fill."""
    path.touch(_OWNER_ONLY, exist_ok=False)
    with _changing_format(path) as (connection, _):
        with _ALEMBIC:
            migrations.build(connection, version)
        _set_format(connection, version)
        yield connection


def back_up(path: Path, to: Path) -> None:
    """Copy a database as it is at one moment, in use or not. `to` appears only once it is sound."""
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}.")
    with as_unusable(path, f"could not be copied to {to}"), _naming_damage(path):
        to.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=to.parent, prefix=".unfinished-") as folder:
            draft = Path(folder) / to.name
            draft.touch(_OWNER_ONLY)
            with _opened(path) as original, _opened(draft) as copy:
                _format_of(original)
                original.backup(copy)
                # Without a write-ahead log, the copy is one file that can be read anywhere.
                copy.execute("PRAGMA journal_mode = DELETE")
                _check_integrity(path, copy)
            draft.replace(to)


def replace_with(backup: Path, path: Path, aside: Path) -> None:
    """Put a copy of a backup in the place of a database, which is kept under the name `aside`."""
    with as_unusable(path, "could not be replaced"):
        if aside.exists():
            raise FileExistsError(f"{aside} exists already")
        # If the database's name is a link, SQLite's own files are beside what it leads to.
        real = path.resolve()
        with TemporaryDirectory(dir=real.parent, prefix=".unfinished-") as folder:
            back_up(backup, copy := Path(folder) / real.name)
            # Left beside another file, the write-ahead log would corrupt it.
            for suffix in ("-shm", "-wal", ""):
                if (file := Path(f"{real}{suffix}")).exists():
                    shutil.move(file, f"{aside}{suffix}")
            copy.replace(real)


@contextmanager
def _changing_format(path: Path) -> Iterator[tuple[Connection, int]]:
    """A transaction that no other writer can interrupt, and the format that it finds."""
    with closing(connect(path, timeout=_WAIT_FOR_A_MIGRATION)) as driver:
        engine = create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool)
        with engine.begin() as connection:
            driver.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            driver.execute("BEGIN IMMEDIATE")
            yield connection, _format_of(driver)


def _set_format(connection: Connection, version: int) -> None:
    """This is the number by which an earlier release refuses the file."""
    connection.exec_driver_sql(f"PRAGMA user_version = {version}")


def _opened(path: Path) -> closing[sqlite3.Connection]:
    return closing(connect(path))


def _format_of(connection: sqlite3.Connection) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise WrongFormat("it holds another program's tables")
    return int(version)


@contextmanager
def _naming_damage(path: Path) -> Iterator[None]:
    """SQLite raises this for damage that stops it from reading, or from checking, a file."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        if code_of(error) == sqlite3.SQLITE_CORRUPT:
            raise UnusableDatabase(f"{path} is damaged: {error}.") from error
        raise


def _check_integrity(path: Path, copy: sqlite3.Connection) -> None:
    (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise UnusableDatabase(f"{path} is damaged: {' '.join(verdict.split())}.")
