"""Backups on a schedule."""

import asyncio
import os
import sqlite3
import subprocess
from contextlib import closing

import pytest
import simcord

from bot import Settings, create_bot
from storage import Database, UnusableDatabase
from storage.pg_dump import pg_dump
from tests.bot.support.server import running
from tests.storage.postgres import PASSWORD, find_programs

HOUR = 3600


def names_in(folder):
    return sorted(each.name.removeprefix("unjinxed-scheduled-") for each in folder.iterdir())


@pytest.fixture
def client_programs(postgres, monkeypatch):
    monkeypatch.setenv("PATH", str(find_programs()), prepend=os.pathsep)


@pytest.mark.parametrize(
    ("given", "plan"),
    [(7, (7, 24 * HOUR)), ("24 hourly", (24, HOUR)), (" 4 Weekly", (4, 168 * HOUR)), (None, None)],
)
def test_one_setting_says_how_many_and_how_often(given, plan):
    assert Settings(_env_file=None, backups=given).backup_plan == plan


async def test_the_latest_are_kept_and_a_restart_takes_none_early(tmp_path):
    folder = tmp_path / "backups"
    async with running(tmp_path / "unjinxed.db", backups="2 daily") as server:
        await server.ana.slash("match new", game="conquest")
        await server.wait(hours=23)
        await server.restart()
        assert names_in(folder) == ["20260101T000000Z.db"]
        await server.wait(hours=26)
    assert names_in(folder) == ["20260102T000000Z.db", "20260103T000000Z.db"]
    with closing(sqlite3.connect(max(folder.iterdir()))) as backup:
        assert backup.execute("SELECT game FROM matches").fetchall() == [("conquest",)]


async def test_a_hosts_own_files_stay_and_what_a_kill_or_a_wrong_clock_left_goes(tmp_path):
    folder = tmp_path / "backups"
    (folder / ".unjinxed-scheduled-unfinished" / "draft").mkdir(parents=True)
    own = ["other-scheduled-20200101T000000Z.db", "unjinxed-20200101T000000Z.db"]
    for name in [*own, "unjinxed-scheduled-best.db"]:
        (folder / name).touch()
    for year in (2025, 2099):
        (folder / f"unjinxed-scheduled-{year}0101T000000Z.db").touch()
    async with running(tmp_path / "unjinxed.db", backups="2"):
        pass
    assert names_in(folder) == ["20250101T000000Z.db", "20260101T000000Z.db", "best.db", *own]


async def test_a_failure_is_logged_deletes_nothing_and_is_tried_again(
    tmp_path, monkeypatch, caplog
):
    def fail(*_):
        raise UnusableDatabase("The disk is full.")

    async with running(tmp_path / "unjinxed.db", backups="1 daily") as server:
        with monkeypatch.context() as patch:
            patch.setattr("bot.hosting.backups.back_up", fail)
            await server.wait(hours=24.5)
        assert "tried again in an hour: The disk is full." in caplog.text
        assert names_in(tmp_path / "backups") == ["20260101T000000Z.db"]
        await server.wait(hours=1)
    assert names_in(tmp_path / "backups") == ["20260102T010000Z.db"]


@pytest.mark.usefixtures("client_programs")
async def test_a_backup_of_postgres_can_be_restored(postgres, postgres_url, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with running(postgres_url, backups="1 hourly") as server:
        await server.ana.slash("match new", game="conquest")
        await server.wait(hours=1.5)
    (backup,) = (tmp_path / "backups").iterdir()
    assert backup.stat().st_mode & 0o077 == 0
    postgres.empty()
    restoring = ["pg_restore", "--single-transaction", f"--dbname={postgres_url}", backup]
    await asyncio.to_thread(subprocess.run, restoring, check=True)
    async with await Database.open(postgres_url) as database, database.transaction() as store:
        assert await store.counts.open_matches_by_kind() == {("conquest", "lobby"): 1}


@pytest.mark.usefixtures("client_programs")
async def test_the_password_is_in_neither_a_command_line_nor_an_error(
    postgres_url, tmp_path, monkeypatch
):
    lines, start = [], asyncio.create_subprocess_exec

    def note_and_start(*words, **options):
        lines.append(" ".join(words))
        return start(*words, **options)

    monkeypatch.setattr(asyncio, "create_subprocess_exec", note_and_start)
    encoded = PASSWORD.replace("-", "%2D")
    in_options = f"{postgres_url.replace(f':{PASSWORD}', '')}?sslmode=disable&password={encoded}"
    await pg_dump(in_options, tmp_path / "dump")
    with pytest.raises(UnusableDatabase, match="does not exist") as refusal:
        await pg_dump(f"{postgres_url}_misspelt", tmp_path / "dump")
    assert lines[0].endswith("?sslmode=disable")
    assert "s3cret" not in f"{lines} {refusal.value}"

    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UnusableDatabase, match="pg_dump is not on the PATH"):
        await pg_dump(postgres_url, tmp_path / "dump")


@pytest.mark.parametrize(("shards", "backs_up"), [("0", True), ("1", False)])
async def test_of_several_processes_the_one_with_shard_0_takes_them(tmp_path, shards, backs_up):
    settings = {"backups": 1, "shard_count": 2, "shards": shards}
    bot = create_bot(Settings(_env_file=None, database=tmp_path / "unjinxed.db", **settings))
    try:
        async with simcord.run(bot, shard_count=2):
            assert (tmp_path / "backups").exists() == backs_up
    finally:
        await bot.close()
