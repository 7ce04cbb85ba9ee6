"""What lets several processes share a database. A second connection stands for a second process."""

import asyncio

import pytest

from storage import Conflict, Database, Guild, OutboxRow, Shards, UnusableDatabase
from tests.storage.records import new_match


@pytest.fixture
async def other(location, database):
    """A SQLite file has one process, whose parts share a `Database`."""
    if isinstance(location, str):
        async with await Database.open(location) as other:
            yield other
    else:
        yield database


async def test_processes_that_start_together_make_the_tables_once(location):
    databases = await asyncio.gather(*(Database.open(location) for _ in range(3)))
    for channel_id, database in enumerate(databases):
        async with database, database.transaction() as store:
            await store.matches.add(new_match(channel_id))
            assert await store.counts.open_matches(1) == channel_id + 1


async def test_of_two_saves_from_one_revision_the_second_is_refused(database, other):
    async with database.transaction() as store:
        await store.matches.add(match := new_match())

    async def save(through):
        async with through.transaction() as store:
            await store.matches.save(match.model_copy())

    outcomes = await asyncio.gather(save(database), save(other), return_exceptions=True)
    assert {type(each) for each in outcomes} == {type(None), Conflict}


async def test_transactions_with_one_lock_see_each_others_rows(location, database):
    async def count(through):
        async with through.transaction(lock="counter") as store:
            so_far = await store.key_values.get("count") or ""
            await store.key_values.put("count", f"{so_far}I")
        return len(so_far)

    async with await Database.open(location) as other:
        assert sorted(await asyncio.gather(*map(count, [database, other] * 2))) == [0, 1, 2, 3]


async def test_a_lock_is_held_by_one_at_a_time_and_holds_up_no_other(database, other):
    order = []

    async def second():
        async with other.lock("sync"):
            order.append("second")

    async with database.lock("sync"):
        waiting = asyncio.create_task(second())
        for _ in range(3):
            async with other.lock("identify"), other.transaction() as store:
                await store.key_values.get("anything")
        order.append("first")
    await waiting
    assert order == ["first", "second"]


async def test_a_claim_is_on_all_of_its_names_or_none(database, other):
    async with database.claim(["shard 0", "shard 1"], pytest.fail):
        with pytest.raises(UnusableDatabase, match="Another bot is already running shard 1 on"):
            async with other.claim(["shard 2", "shard 1"], pytest.fail):
                pass
        async with other.claim(["shard 2"], pytest.fail):
            pass
    async with other.claim(["shard 0", "shard 1"], pytest.fail):
        pass


async def test_a_listener_hears_its_own_topic_in_order(database, other):
    heard = asyncio.Queue()
    async with database.listen("people", heard.put_nowait):
        for topic, text in (("people", "7"), ("servers", "1"), ("people", "8")):
            await other.notify(topic, text)
        assert [await heard.get(), await heard.get()] == ["7", "8"]


async def test_a_process_lists_only_what_is_on_its_shards(database):
    ours, theirs = (2**40 + 1) << 22 | 6, (2**40 + 2) << 22 | 5
    async with database.transaction() as store:
        for channel_id, guild_id in ((1, theirs), (2, ours)):
            match = new_match(channel_id, guild_id=guild_id, due_at=channel_id, computer_due=True)
            await store.matches.add(match)
            await store.outbox.add([OutboxRow(match_id=match.id, channel_id=channel_id, body="")])
            await store.guilds.save(Guild(id=guild_id + 1))

    database.shards = Shards(count=4, ids=[0, 1])
    async with database.transaction() as store:
        assert await store.outbox.channels() == [2]
        assert await store.matches.due_by(9) == [(2, match.id)]
        assert await store.matches.next_due() == 2
        assert await store.matches.channels_with_a_computer_due() == [2]
        assert await store.guilds.presence() == {ours: True, ours + 1: True}


async def test_a_process_takes_from_a_persons_dms_only_those_of_its_own_matches(database):
    async with database.transaction() as store:
        for shard in (0, 1):
            await store.matches.add(match := new_match(shard, guild_id=shard << 22))
            await store.outbox.add([OutboxRow(match_id=match.id, channel_id=7, body=str(shard))])

    for shard in (0, 1):
        database.shards = Shards(count=2, ids=[shard])
        async with database.transaction() as store:
            assert (await store.outbox.next_for(7)).body == str(shard)


async def test_a_process_purges_only_its_own_servers(database):
    database.shards = Shards(count=2, ids=[1])
    async with database.transaction() as store:
        await store.matches.add(match := new_match(1, guild_id=2, ended_at=1))
        await store.guilds.save(Guild(id=2, left_at=1))
        await store.retention.matches_ended_by(9)
        await store.retention.guilds_left_by(9)
        assert await store.matches.get(match.id)
        assert await store.retention.earliest_end() is None
        assert await store.retention.earliest_leaving() is None


async def test_claims_out_of_different_numbers_cannot_be_held_at_once(database, other):
    async with database.claim(["shard 0"], pytest.fail, out_of=2):
        with pytest.raises(UnusableDatabase, match="another UNJINXED_SHARD_COUNT"):
            async with other.claim(["shard 2"], pytest.fail, out_of=4):
                pass
    async with other.claim(["shard 2"], pytest.fail, out_of=4):
        pass
