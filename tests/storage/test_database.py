"""The file: how it is made, migrated and refused."""

import asyncio
import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from storage import Database, Outage, UnusableDatabase, claim
from storage.maintenance import address, migrate
from storage.migrations import latest_format
from tests.storage.revisions import add_revision
from tests.storage.statements import execute

NOBODY = 65534


def pragma(path, name):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]


async def remember(database, text, *, close=False):
    async with database.transaction() as store:
        await store.key_values.put("memo", text)
    if close:
        await database.close()


@pytest.fixture
async def own_file():
    """Root can write to anything, so it hands the file over and stands down for the test."""
    before = os.geteuid()
    with TemporaryDirectory() as folder:
        path = Path(folder) / "unjinxed.db"
        await remember(await Database.open(path), "first", close=True)
        for each in (folder, path):
            os.chown(each, before or NOBODY, -1)
        os.seteuid(before or NOBODY)
        yield path
        os.seteuid(before)


@pytest.fixture
def later(monkeypatch, tmp_path_factory):
    return lambda *sql: add_revision(monkeypatch, tmp_path_factory.mktemp("later"), *sql)


async def test_the_file_and_its_folder_are_made_on_first_start(tmp_path):
    path = tmp_path / "new" / "unjinxed.db"
    database = await Database.open(path)
    synchronous = await execute(database, "PRAGMA synchronous")
    fullfsync = await execute(database, "PRAGMA fullfsync")
    await database.close()

    assert pragma(path, "journal_mode") == "wal"
    assert synchronous == [(2,)], "FULL"
    assert pragma(path, "page_size") == 8192
    assert fullfsync == [(1,)]
    assert pragma(path, "user_version") == latest_format()


@pytest.fixture
def writer(tmp_path):
    """Another program, in the middle of a change to a new file that has no write-ahead log yet."""
    migrate(tmp_path / "unjinxed.db")
    with closing(sqlite3.connect(tmp_path / "unjinxed.db", isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


async def test_a_first_start_waits_for_another_writer(tmp_path, writer):
    asyncio.get_running_loop().call_later(0.4, writer.commit)
    await remember(await Database.open(tmp_path / "unjinxed.db"), "first", close=True)
    assert pragma(tmp_path / "unjinxed.db", "journal_mode") == "wal"


async def test_a_first_start_gives_up_on_a_writer_that_stays(tmp_path, writer, monkeypatch):
    monkeypatch.setattr("storage.maintenance._WAIT_FOR_A_WRITER", 0.05)
    with pytest.raises(UnusableDatabase, match="database is locked"):
        await Database.open(tmp_path / "unjinxed.db")


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PurePosixPath("/srv/50% ?/u.db"), "file:///srv/50%25%20%3F/u.db"),
        (PureWindowsPath(r"C:\bots\u.db"), "file:///C:/bots/u.db"),
        (PureWindowsPath(r"\\nas\games\u.db"), "file:////nas/games/u.db"),
    ],
)
def test_a_path_on_any_system_becomes_a_uri_that_names_no_host(path, uri):
    assert address(path) == f"{uri}?mode=rw"


async def test_only_the_migrations_that_a_file_lacks_are_run(tmp_path, later):
    path = tmp_path / "unjinxed.db"
    await (await Database.open(path)).close()
    later("CREATE TABLE later (x)")
    await (await Database.open(path)).close()
    assert pragma(path, "table_info(later)") == 0
    assert pragma(path, "user_version") == latest_format()


async def test_a_migration_first_copies_the_file_as_it_was(tmp_path, later):
    path, old = tmp_path / "unjinxed.db", latest_format()
    await remember(await Database.open(path), "kept", close=True)
    assert list(tmp_path.iterdir()) == [path], "a new file needs no copy"
    later("DROP TABLE memos")
    await (await Database.open(path)).close()

    copy = tmp_path / f"unjinxed.db.format-{old}"
    assert pragma(copy, "user_version") == old
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT text FROM memos").fetchall() == [("kept",)]


async def test_there_is_no_migration_without_its_copy(tmp_path, later):
    path, old = tmp_path / "unjinxed.db", latest_format()
    await (await Database.open(path)).close()
    (tmp_path / f"unjinxed.db.format-{old}").mkdir()
    later("DROP TABLE memos")
    with pytest.raises(UnusableDatabase, match="could not be copied"):
        await Database.open(path)
    assert pragma(path, "user_version") == old


async def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, later):
    path = tmp_path / "unjinxed.db"
    await (await Database.open(path)).close()
    before = pragma(path, "schema_version"), pragma(path, "user_version")
    later("CREATE TABLE sound (x)")
    later("CREATE TABLE y (x)", "CREATE TABLE matches (x)")
    with pytest.raises(UnusableDatabase, match="matches already exists"):
        await Database.open(path)
    assert (pragma(path, "schema_version"), pragma(path, "user_version")) == before


async def test_a_file_from_a_later_release_is_refused_untouched(tmp_path):
    path = tmp_path / "unjinxed.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="a later release wrote it, in format 999"):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("shopping list " * 100)
    with pytest.raises(UnusableDatabase, match=r"notes.txt cannot be used.*not a database"):
        await Database.open(path)
    assert path.read_text() == "shopping list " * 100


async def test_another_programs_database_is_refused_untouched(tmp_path):
    path = tmp_path / "recipes.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    with pytest.raises(UnusableDatabase, match="another program's tables"):
        await Database.open(path)
    assert path.read_bytes() == before


def test_a_database_has_one_claim_at_a_time_under_any_name(tmp_path):
    path, alias = tmp_path / "unjinxed.db", tmp_path / "alias.db"
    alias.symlink_to(path)
    with claim(path), pytest.raises(UnusableDatabase, match="Another bot"), claim(alias):
        pass
    with claim(alias):
        pass


async def test_a_file_that_was_opened_read_only_is_written_once_it_can_be(own_file):
    own_file.chmod(0o400)
    database = await Database.open(own_file)
    try:
        for _ in range(2):
            with pytest.raises(Outage, match="the database is read-only"):
                await remember(database, "refused")
        for file in own_file.parent.iterdir():
            file.chmod(0o600)
        await remember(database, "kept")
        async with database.transaction() as store:
            assert await store.key_values.get("memo") == "kept"
    finally:
        await database.close()


async def test_a_full_disk_is_named_and_stores_nothing(tmp_path):
    database = await Database.open(tmp_path / "unjinxed.db")
    try:
        await execute(database, "PRAGMA max_page_count = 1")
        await remember(database, "small")
        with pytest.raises(Outage, match="the disk is full"):
            await remember(database, "large" * 10_000)
        async with database.transaction() as store:
            assert await store.key_values.get("memo") == "small"
    finally:
        await database.close()
