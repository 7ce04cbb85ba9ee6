"""Work on a SQLite file as a whole: claiming it, copying it and bringing it up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from sqlalchemy import StaticPool, create_engine

from storage import migrations
from storage.errors import UnusableDatabase, WrongFormat, as_unusable, code_of

_OWNER_ONLY = 0o600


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
            version = _format_of(connection)
            if not migrations.is_behind(version):
                return
            if version:
                back_up(path, path.with_name(f"{path.name}.format-{version}"))
            engine = create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)
            with engine.begin() as migrating:
                connection.execute("BEGIN IMMEDIATE")
                # Another process may have had its turn meanwhile.
                migrations.upgrade(migrating, _format_of(connection))
                # This number is what an earlier release refuses the file by.
                connection.execute(f"PRAGMA user_version = {migrations.latest_format()}")


def back_up(path: Path, to: Path) -> None:
    """Copy a database as it is at one moment, in use or not. `to` appears only once it is sound."""
    if not path.is_file():
        raise UnusableDatabase(f"There is no database at {path}.")
    with as_unusable(path, f"could not be copied to {to}"):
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


def _opened(path: Path) -> closing[sqlite3.Connection]:
    return closing(connect(path))


def _format_of(connection: sqlite3.Connection) -> int:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if not version and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise WrongFormat("it holds another program's tables")
    return int(version)


def _check_integrity(path: Path, copy: sqlite3.Connection) -> None:
    try:
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise UnusableDatabase(f"{path} is damaged: {' '.join(verdict.split())}.")
