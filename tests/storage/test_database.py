"""The file: how it is made, migrated and refused."""

import concurrent.futures.thread  # noqa: F401 - while Python's own files can still be read
import os
import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from storage import Database, Outage, UnusableDatabase, claim
from storage.maintenance import migrations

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
def ordinary_user(monkeypatch):
    """Root can write to anything, so it stands down for the length of the test."""
    scripts, before = migrations(), os.geteuid()
    monkeypatch.setattr("storage.maintenance.migrations", lambda: scripts)
    os.seteuid(before or NOBODY)
    yield
    os.seteuid(before)


async def test_the_file_and_its_folder_are_made_on_first_start(tmp_path):
    path = tmp_path / "new" / "unjinxed.db"
    database = await Database.open(path)
    (synchronous,) = await database._connection.execute_fetchall("PRAGMA synchronous")
    await database.close()

    assert pragma(path, "journal_mode") == "wal"
    assert synchronous[0] == 2, "FULL"
    assert pragma(path, "user_version") == len(migrations())


def test_the_migrations_are_numbered_from_one_without_gaps_or_twins():
    names = sorted(each.name for each in (files("storage") / "migrations").iterdir())
    assert [int(name[:4]) for name in names] == list(range(1, len(names) + 1))


async def test_only_the_migrations_that_a_file_lacks_are_run(tmp_path, monkeypatch):
    path = tmp_path / "unjinxed.db"
    await (await Database.open(path)).close()
    later = [*migrations(), "CREATE TABLE later (x)"]
    monkeypatch.setattr("storage.maintenance.migrations", lambda: later)
    await (await Database.open(path)).close()
    assert pragma(path, "table_info(later)") == 0
    assert pragma(path, "user_version") == len(later)


async def test_a_migration_first_copies_the_file_as_it_was(tmp_path, monkeypatch):
    path, old = tmp_path / "unjinxed.db", len(migrations())
    await remember(await Database.open(path), "kept", close=True)
    assert list(tmp_path.iterdir()) == [path], "a new file needs no copy"
    later = [*migrations(), "DROP TABLE memos"]
    monkeypatch.setattr("storage.maintenance.migrations", lambda: later)
    await (await Database.open(path)).close()

    copy = tmp_path / f"unjinxed.db.format-{old}"
    assert pragma(copy, "user_version") == old
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT text FROM memos").fetchall() == [("kept",)]


async def test_there_is_no_migration_without_its_copy(tmp_path, monkeypatch):
    path, old = tmp_path / "unjinxed.db", len(migrations())
    await (await Database.open(path)).close()
    (tmp_path / f"unjinxed.db.format-{old}").mkdir()
    later = [*migrations(), "DROP TABLE memos"]
    monkeypatch.setattr("storage.maintenance.migrations", lambda: later)
    with pytest.raises(UnusableDatabase, match="could not be copied"):
        await Database.open(path)
    assert pragma(path, "user_version") == old


async def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    path = tmp_path / "unjinxed.db"
    await (await Database.open(path)).close()
    before = pragma(path, "schema_version"), pragma(path, "user_version")
    broken = [
        *migrations(),
        "CREATE TABLE sound (x)",
        "CREATE TABLE y (x); CREATE TABLE matches (x)",
    ]
    monkeypatch.setattr("storage.maintenance.migrations", lambda: broken)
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


async def test_a_file_that_was_opened_read_only_is_written_once_it_can_be(ordinary_user):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "unjinxed.db"
        await (await Database.open(path)).close()
        path.chmod(0o400)
        database = await Database.open(path)
        try:
            for _ in range(2):
                with pytest.raises(Outage, match="the database is read-only"):
                    await remember(database, "refused")
            for file in Path(folder).iterdir():
                file.chmod(0o600)
            await remember(database, "kept")
            async with database.transaction() as store:
                assert await store.key_values.get("memo") == "kept"
        finally:
            await database.close()


async def test_a_full_disk_is_named_and_stores_nothing(tmp_path):
    database = await Database.open(tmp_path / "unjinxed.db")
    try:
        await database._connection.execute_fetchall("PRAGMA max_page_count = 1")
        await remember(database, "small")
        with pytest.raises(Outage, match="the disk is full"):
            await remember(database, "large" * 10_000)
        async with database.transaction() as store:
            assert await store.key_values.get("memo") == "small"
    finally:
        await database.close()
