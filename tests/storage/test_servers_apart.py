"""No server's matches, results or audit show on another, even for someone who is on both."""

import pytest

from storage import Guild, SeatHolder, Status, Tally
from tests.storage.records import entry, new_match, ruling

ANA, HERE, THERE = 7, 1, 2


@pytest.fixture(autouse=True)
async def two_servers(store):
    """Here Ana has won one match and plays one. There she has lost two and plays two."""
    for guild_id in (HERE, THERE):
        for number in range(guild_id):
            seat = SeatHolder(user_id=ANA, won=guild_id == HERE)
            place = {"guild_id": guild_id, "channel_id": guild_id * 10 + number, "chairs": [seat]}
            await store.matches.add(over := new_match(**place, status=Status.FINISHED, ended_at=1))
            await store.log.append(over.id, [entry(0, user_id=ANA, took=guild_id * 60)], [])
            await store.matches.add(new_match(**place, status=Status.PLAYING, due_at=guild_id))
        await store.guilds.save_ruling(ruling(guild_id, summary=f"acted on {guild_id}"))


async def test_results(store):
    assert await store.people.results(ANA, HERE) == [Tally("any", played=1, won=1)]
    assert await store.people.results(ANA, THERE) == [Tally("any", played=2, won=0)]


async def test_times_to_move(store):
    assert await store.people.times_to_move(ANA, HERE) == [60]
    assert await store.people.times_to_move(ANA, THERE) == [120, 120]


async def test_the_count_of_open_matches(store):
    assert [await store.counts.open_matches(each) for each in (HERE, THERE)] == [1, 2]


async def test_the_audit(store):
    assert [each.summary for each in await store.guilds.rulings(HERE)] == ["acted on 1"]


async def test_rulings_that_lapse_unconfirmed(store):
    asked = [ruling(HERE), ruling(THERE)]
    for each in asked:
        await store.guilds.save_ruling(each)
    await store.guilds.drop_unconfirmed(HERE, before=2)
    assert [await store.guilds.ruling(each.id) for each in asked] == [None, asked[1]]


async def test_settings(store):
    await store.guilds.save(Guild(id=HERE, moderator_role=5, channels=[10]))
    assert await store.guilds.get(THERE) == Guild(id=THERE)


async def test_leaving_one_server_stops_and_purges_that_one_alone(store):
    await store.guilds.save(Guild(id=HERE, left_at=5))
    assert await store.matches.next_due() == THERE
    assert {channel for channel, _ in await store.matches.due_by(9)} == {20, 21}
    await store.retention.guilds_left_by(5)
    assert [match.guild_id for match in await store.matches.live_with(ANA)] == [THERE, THERE]
    assert [len(await store.guilds.rulings(each)) for each in (HERE, THERE)] == [0, 1]
