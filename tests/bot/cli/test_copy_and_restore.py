"""`unjinxed copy-database` and `unjinxed restore`, and the other commands on PostgreSQL."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot import Settings
from storage import Database, claim
from tests.storage.postgres import PASSWORD
from tests.storage.revisions import add_revision
from tools.fixtures import FIXTURES, contents

RELEASED = min(FIXTURES.glob("*/histories.sqlite"))
DATABASE = Path("unjinxed.db")


def query(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture(autouse=True)
def released_database(unjinxed):
    shutil.copy(RELEASED, DATABASE)


def test_a_setting_is_a_path_or_a_url_whose_password_is_never_shown(unjinxed, monkeypatch):
    url = "postgresql://user:secret@127.0.0.1:5433/unjinxed"
    assert Settings(database="games.db").database == Path("games.db")
    assert Settings(database=url).database == url
    assert "secret" not in repr(Settings(database=url))
    with pytest.raises(ValueError, match="begins postgresql://") as caught:
        Settings(database=url.replace("postgresql", "mysql"))
    assert "secret" not in str(caught.value)


def test_a_released_database_is_copied_whole_and_checked_there(
    unjinxed, postgres, postgres_url, monkeypatch, tmp_path
):
    query(DATABASE, "UPDATE sqlite_sequence SET seq = 500 WHERE name = 'matches'")
    before = DATABASE.read_bytes()
    copied = unjinxed("copy-database", postgres_url)
    assert copied.exit_code == 0
    assert DATABASE.read_bytes() == before
    assert postgres.query("SELECT nextval('matches_id_seq')") == "501"
    assert asyncio.run(contents.read_from(postgres_url)) == asyncio.run(contents.read(DATABASE))
    again = unjinxed("copy-database", postgres_url)
    assert (again.exit_code, "is not empty" in again.output) == (1, True)

    monkeypatch.setenv("UNJINXED_DATABASE", postgres_url)
    checked = unjinxed("check")
    assert checked.output.endswith("is sound, and this release loads every match in it: 12.\n")

    add_revision(monkeypatch, tmp_path, "DELETE FROM positions WHERE number = 0 AND match_id = 1")
    kept = postgres.query("SELECT count(*) FROM positions")
    postgres.query("UPDATE matches SET options = '{' WHERE id = 2")
    by_the_migration, on_the_server, _ = unjinxed("check").output.splitlines()
    assert by_the_migration.endswith("The position at the start of the game is missing")
    assert on_the_server.startswith("Match 2, in channel")
    assert postgres.query("SELECT count(*) FROM positions") == kept, "it migrated a copy"

    backup, restore = unjinxed("backup", "copy.db"), unjinxed("restore", DATABASE)
    assert (backup.exit_code, "pg_dump" in backup.output) == (1, True)
    assert (restore.exit_code, "pg_restore" in restore.output) == (1, True)
    assert all(PASSWORD not in each.output for each in (copied, again, checked, backup, restore))


def test_a_servers_own_card_sets_are_copied(unjinxed, postgres_url):
    shutil.copy(max(FIXTURES.glob("*/histories.sqlite")), DATABASE)
    assert unjinxed("copy-database", postgres_url).exit_code == 0
    copied = asyncio.run(contents.read_from(postgres_url))
    assert [each["number"] for each in copied["sets"]] == [2, 1]
    assert [each["version_id"] for each in copied["set_tests"]] == [copied["sets"][0]["id"]]


def test_a_copy_that_differs_is_not_kept(unjinxed, postgres, postgres_url):
    asyncio.run(make_tables(postgres_url))
    postgres.query("ALTER TABLE rulings ALTER at TYPE real")
    query(DATABASE, "UPDATE rulings SET at = at + 0.5")
    result = unjinxed("copy-database", postgres_url)
    assert result.output == "The copy of rulings differs, so nothing was kept.\n"
    assert postgres.query("SELECT count(*) FROM matches") == "0"


async def make_tables(url):
    await (await Database.open(url)).close()


def test_a_row_that_postgres_cannot_hold_is_named(unjinxed, postgres_url):
    query(DATABASE, "UPDATE matches SET entries = 'many' WHERE id = 3")
    assert "in matches (id 3): entries" in unjinxed("copy-database", postgres_url).output


def test_nothing_is_copied_from_under_a_running_bot(unjinxed, postgres_url):
    with claim(DATABASE):
        assert "Another bot is already running" in unjinxed("copy-database", postgres_url).output


def test_nothing_is_restored_under_a_running_bot(unjinxed):
    with claim(DATABASE):
        assert "Another bot is already running" in unjinxed("restore", RELEASED).output


def test_a_restore_keeps_the_old_database_with_its_latest_moves(unjinxed):
    with closing(sqlite3.connect(DATABASE)) as killed:
        killed.executescript("PRAGMA journal_mode = WAL; INSERT INTO memos VALUES ('late', '')")
        for suffix in ("", "-wal", "-shm"):
            shutil.copy(f"{DATABASE}{suffix}", f"left{suffix}")
    for suffix in ("", "-wal", "-shm"):
        shutil.move(f"left{suffix}", f"{DATABASE}{suffix}")

    assert unjinxed("restore", RELEASED).exit_code == 0
    (aside,) = Path().glob("unjinxed.db.replaced-*Z")
    late = "SELECT count(*) FROM memos WHERE name = 'late'"
    assert (query(DATABASE, late), query(aside, late)) == ([(0,)], [(1,)])


def test_a_backup_with_a_damaged_row_is_restored_only_by_force(unjinxed):
    query(shutil.copy(RELEASED, "backup.db"), "UPDATE people SET time_zone = 'Mars/Olympus'")
    refused = unjinxed("restore", "backup.db")
    assert (refused.exit_code, "add --force" in refused.output) == (1, True)
    assert DATABASE.read_bytes() == RELEASED.read_bytes()
    assert unjinxed("restore", "backup.db", "--force").exit_code == 0
    assert set(query(DATABASE, "SELECT time_zone FROM people")) == {("Mars/Olympus",)}


@pytest.mark.parametrize("file", ["unjinxed.db", "missing.db", "notes.txt"])
def test_what_is_no_backup_is_not_restored_even_by_force(unjinxed, file):
    Path("notes.txt").write_text("shopping list " * 100)
    assert unjinxed("restore", file, "--force").exit_code == 1
    assert DATABASE.read_bytes() == RELEASED.read_bytes()


@pytest.mark.parametrize("command", ["check", "restore"])
def test_an_empty_file_is_no_backup(unjinxed, command):
    Path("empty.db").touch()
    result = unjinxed(command, "empty.db")
    assert (result.exit_code, result.output) == (1, "empty.db is an empty file.\n")
