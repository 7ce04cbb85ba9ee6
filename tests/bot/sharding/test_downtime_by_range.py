"""Each range of shards has its own downtime, which follows its servers when the ranges change."""

import pytest

from bot.referee.match.downtime import Downtime, Span
from storage import Database, Shards

ON_SHARD_1 = 1 << 22


@pytest.fixture
async def database(tmp_path):
    async with await Database.open(tmp_path / "unjinxed.db") as database:
        yield database


async def run(database, shards, start, stop):
    """A process with these shards connects and later stops. Returns its downtime."""
    database.shards, now = shards, start
    downtime = Downtime(database, lambda: now)
    await downtime.start()
    downtime.connected()
    now = stop
    await downtime.save()
    return downtime


@pytest.fixture
async def split(database):
    """One process ran until 1000. Then of two, the first ran until 5000 and the second to 2000."""
    await run(database, None, 0, 1000)
    await run(database, Shards(2, [1]), 1000, 2000)
    return await run(database, Shards(2, [0]), 1000, 5000)


@pytest.mark.parametrize(
    ("shards", "down_since"),
    [
        (Shards(2, [0]), 5000),
        (Shards(2, [1]), 2000),
        (Shards(4, [2]), 5000),
        (Shards(4, [3]), 2000),
        (Shards(3, [0]), 2000),
        (None, 2000),
    ],
)
async def test_a_range_was_down_since_any_of_its_servers_was(database, split, shards, down_since):
    downtime = await run(database, shards, 6000, 7000)
    assert list(downtime.spans()) == [Span(down_since, 6000)]


async def test_a_range_that_is_no_longer_used_counts_for_nothing(database, split):
    await run(database, None, 6000, 7000)
    downtime = await run(database, Shards(2, [1]), 8000, 9000)
    assert list(downtime.spans()) == [Span(2000, 6000), Span(7000, 8000)]


async def test_a_match_that_is_changed_from_elsewhere_has_its_owners_downtime(split):
    assert list(await split.spans_for(0)) == []
    assert list(await split.spans_for(ON_SHARD_1)) == [Span(2000, 5000)]
