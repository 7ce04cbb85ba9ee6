"""Which shards a process has, and what it is kept from doing on the others."""

import asyncio

import pytest
from pydantic import ValidationError
from typer.testing import CliRunner

from bot import Settings
from bot.cli import app
from bot.referee import Referee
from bot.referee.timing.scheduler import RetentionPolicy
from bot.sharding import identify
from storage import Database, OutboxRow, Shards
from tests.storage.records import new_match


def shards_of(count, shards):
    return Settings(_env_file=None, shard_count=count, shards=shards).own_shards


def test_a_process_has_its_range_or_else_every_shard():
    assert shards_of(8, "2-4") == Shards(8, [2, 3, 4])
    assert shards_of(8, "7") == Shards(8, [7])
    assert shards_of(2, None) == Shards(2, [0, 1])
    assert shards_of(None, None) is None


@pytest.mark.parametrize(
    ("count", "shards", "cause"),
    [
        (None, "0-3", "needs UNJINXED_SHARD_COUNT"),
        (4, "2-4", "numbered from 0 to 3"),
        (4, "3-1", "such as 0-3"),
        (4, "0,2", "such as 0-3"),
        (4, "-1", "such as 0-3"),
        (0, "0", "greater than or equal to 1"),
    ],
)
def test_a_wrong_range_has_its_cause_named(count, shards, cause):
    with pytest.raises(ValidationError, match=cause):
        shards_of(count, shards)


@pytest.mark.parametrize(
    ("count", "shards", "cause"),
    [
        ("4", "1-2", "already running shard 1 on"),
        ("4", "0", "its own UNJINXED_SHARDS"),
        ("8", "4", "another UNJINXED_SHARD_COUNT"),
        ("", "", "another UNJINXED_SHARD_COUNT"),
    ],
)
async def test_a_process_whose_servers_could_be_anothers_is_refused(
    postgres_url, monkeypatch, count, shards, cause
):
    monkeypatch.setattr("bot.cli.run.create_bot", lambda _settings: pytest.fail("It went ahead"))
    monkeypatch.setattr("bot.cli.run.start_logging", lambda _level: None)
    settings = {"DISCORD_TOKEN": "token", "UNJINXED_DATABASE": postgres_url}
    settings |= {"UNJINXED_SHARD_COUNT": count, "UNJINXED_SHARDS": shards}
    async with (
        await Database.open(postgres_url) as first,
        first.claim(["shard 0", "shard 1"], pytest.fail, out_of=4),
    ):
        second = await asyncio.to_thread(CliRunner().invoke, app, ["run"], env=settings)
    assert second.exit_code == 1
    assert cause in second.output


@pytest.mark.threaded
async def test_a_shard_waits_only_for_the_last_in_its_own_bucket(tmp_path, monkeypatch):
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(identify.asyncio, "sleep", sleep)
    async with await Database.open(tmp_path / "unjinxed.db") as database:
        for bucket, now in ((0, 100), (1, 101), (0, 102), (1, 110), (1, 50)):
            await identify.wait_for_turn(database, bucket, lambda now=now: now)
    assert waits == [0, 0, identify.GAP - 2, 0, identify.GAP]


async def test_word_from_another_process_does_not_retry_a_channel_that_discord_forbids(location):
    woken, forbidden, sound = asyncio.Queue(), 1, 2
    database = await Database.open(location)
    async with database.transaction() as store:
        for channel_id in (forbidden, sound):
            await store.matches.add(match := new_match(channel_id))
            await store.outbox.add([OutboxRow(match_id=match.id, channel_id=channel_id, body="")])
    referee = Referee(
        database, lambda: 0, woken.put_nowait, RetentionPolicy(), is_held_up=forbidden.__eq__
    )
    async with referee.peers.listening():
        assert await woken.get() == sound
    await referee.close()
    assert woken.empty()
