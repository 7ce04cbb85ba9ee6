"""The file: how it is made, migrated and refused."""

import sqlite3
from contextlib import closing

import pytest

from storage import Database, UnusableDatabase
from storage.upkeep import migrations


def pragma(path, name):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(f"PRAGMA {name}").fetchone()[0]


async def test_the_file_and_its_folder_are_made_on_first_start(tmp_path):
    path = tmp_path / "new" / "unjinxed.db"
    database = await Database.open(path)
    (synchronous,) = await database._connection.execute_fetchall("PRAGMA synchronous")
    await database.close()

    assert pragma(path, "journal_mode") == "wal"
    assert synchronous[0] == 2, "FULL"
    assert pragma(path, "user_version") == len(migrations())


async def test_only_the_migrations_that_a_file_lacks_are_run(tmp_path, monkeypatch):
    path = tmp_path / "unjinxed.db"
    await (await Database.open(path)).close()
    later = [*migrations(), "CREATE TABLE later (x)"]
    monkeypatch.setattr("storage.upkeep.migrations", lambda: later)
    await (await Database.open(path)).close()
    assert pragma(path, "table_info(later)") == 0
    assert pragma(path, "user_version") == len(later)


async def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path, monkeypatch):
    path = tmp_path / "unjinxed.db"
    await (await Database.open(path)).close()
    before = pragma(path, "schema_version"), pragma(path, "user_version")
    broken = [*migrations(), "CREATE TABLE half (x); CREATE TABLE matches (x)"]
    monkeypatch.setattr("storage.upkeep.migrations", lambda: broken)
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
