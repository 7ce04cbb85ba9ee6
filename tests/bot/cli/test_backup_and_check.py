"""`unjinxed backup` and `unjinxed check`, beside a running bot, and restoring from a backup."""

import asyncio
import stat
from pathlib import Path
from random import Random

import pytest

from games.engine.computer import Level, computer_choice
from tests.storage.revisions import add_revision


@pytest.fixture
async def players(server):
    """A match as it was dealt. An arranged position is not its seed's, which `check` finds."""
    return await server.start()


async def play_until_a_hand_off(server, players):
    (seat,) = server.table().waiting()
    while seat in (table := server.table()).waiting():
        await players[seat].do(computer_choice(table, seat, Level.NORMAL, Random(1)))


@pytest.fixture
def command(unjinxed, server, monkeypatch):
    """In a thread, as a command has an event loop of its own."""
    monkeypatch.setenv("UNJINXED_DATABASE", str(server.database))
    return lambda *words: asyncio.to_thread(unjinxed, *words)


async def test_a_backup_of_a_live_database_is_restored_and_played_on(server, players, command):
    await play_until_a_hand_off(server, players)
    on_monday = server.actions()
    assert (await command("backup", "backups/monday.db")).exit_code == 0
    await play_until_a_hand_off(server, players)

    await server.bot.referee.close()
    assert (await command("restore", "backups/monday.db")).exit_code == 0
    await server.restart()
    assert server.actions() == on_monday

    await server.wait(seconds=1)
    await play_until_a_hand_off(server, players)
    assert server.pings()[-1] == [server.up(players)[0].id]
    lost, again = (each["nonce"] for each in server.sent()[-2:])
    assert lost != again, "Discord would drop it as a repeat"


async def test_a_backup_into_a_folder_is_one_dated_file_that_only_its_owner_reads(command):
    Path("backups").mkdir()
    await command("backup", "backups")
    (copy,) = Path("backups").iterdir()
    assert copy.match("unjinxed-2*T*Z.db")
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600


async def test_a_backup_makes_the_folder_that_a_final_slash_asks_for(command):
    assert (await command("backup", "backups/")).exit_code == 0
    (copy,) = Path("backups").iterdir()
    assert copy.match("unjinxed-2*T*Z.db")


async def test_a_backup_replaces_nothing(server, players, command):
    result = await command("backup", server.database)
    assert result.exit_code == 1
    assert "exists already" in result.output


@pytest.mark.parametrize("words", [["backup", "copy.db"], ["check"]])
def test_a_missing_database_is_named_and_not_made(unjinxed, tmp_path, words):
    result = unjinxed(*words)
    assert (result.exit_code, result.output) == (1, "There is no database at unjinxed.db.\n")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("start", [4096, 16384], ids=["the list of tables", "the rows"])
async def test_a_damaged_database_is_not_passed_off_as_a_backup(
    players, command, monkeypatch, start
):
    await command("backup", "damaged.db")
    data = bytearray(Path("damaged.db").read_bytes())
    data[start : start + 8192] = bytes(8192)
    Path("damaged.db").write_bytes(data)
    monkeypatch.setenv("UNJINXED_DATABASE", "damaged.db")
    for words in (["backup", "copy.db"], ["check"]):
        result = await command(*words)
        assert result.exit_code == 1
        assert "damaged.db is damaged" in result.output
    assert not Path("copy.db").exists()


async def test_check_tries_a_migration_on_a_copy_alone(
    server, players, command, monkeypatch, tmp_path
):
    await server.cy.slash("match new", game="conan", thread=True)
    add_revision(
        monkeypatch,
        tmp_path,
        "DELETE FROM seats WHERE match_id = 2",
        "DELETE FROM matches WHERE status = 'lobby'",
    )
    result = await command("check")
    assert result.exit_code == 0
    assert "loads every match in it: 1." in result.output
    assert server.query("SELECT count(*) FROM matches") == [(2,)]


async def test_check_names_the_file_that_a_later_release_wrote(server, command):
    server.query("PRAGMA user_version = 999")
    result = await command("check")
    assert result.output.startswith(f"{server.database} cannot be used as the database: a later")


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (
            "positions SET dump = json_remove(text_of(dump), '$.stack') WHERE number = 0",
            "stack: Field",
        ),
        (
            "positions SET dump = json_set(text_of(dump), '$.format', 99) WHERE number > 0",
            "later release",
        ),
        ("log SET events = '[{}]' WHERE number = 1", "discriminator"),
        ("seats SET clock = '[]' WHERE match_id = 1", "clock: Input should be"),
        ('matches SET options = \'{"gone": "on"}\' WHERE id = 1', "gone"),
    ],
)
async def test_check_names_each_match_that_will_not_load(server, players, command, damage, problem):
    await play_until_a_hand_off(server, players)
    await server.cy.slash("match new", game="conquest", thread=True)
    server.query(f"UPDATE {damage}")
    result = await command("check")
    assert result.exit_code == 1
    first, last = result.output.splitlines()
    assert first.startswith(f"Match 1, in channel {server.channel.id}: ")
    assert problem in first
    assert last == "Matches that this release cannot load: 1 of 2."


async def test_check_names_a_damaged_row_that_is_part_of_no_match(server, command):
    await server.ana.slash("me timezone", zone="Lisbon")
    server.query("UPDATE people SET time_zone = 'Mars/Olympus'")
    result = await command("check")
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        f"A row of people (id {server.ana.id}): time_zone: Value error, No such time zone",
        "Damaged rows: 1.",
    ]
