"""A server's own cards are kept for as long as anything has them, and no longer."""

import pytest

from storage import Guild, SavedDeck, Status
from storage.workshop import NO_LONGER_KEPT, SetTest, SetVersion
from tests.storage.records import new_match

ANA = 7


async def add(store, digest, guild_id=1, number=1):
    facts = {"game": "any", "name": "Dragons", "owner_id": ANA, "uploaded_at": 1}
    version = SetVersion(guild_id=guild_id, digest=digest, number=number, **facts)
    await store.workshop.add(version, "cards")
    return version


async def is_stored(store, digest):
    try:
        return bool(await store.matches.cards(digest))
    except ValueError:
        return False


@pytest.fixture
async def match(store):
    """Being played with the first of two versions."""
    first, _ = await add(store, "first"), await add(store, "second", number=2)
    match = new_match(
        status=Status.PLAYING, card_set="first", set_version=first.id, set_title=first.title
    )
    await store.matches.add(match)
    return match


async def test_a_deleted_version_lasts_until_its_match_ends_and_its_cards_until_that_is_purged(
    store, match
):
    assert [each.number for each in await store.workshop.sets(1)] == [2]
    await store.workshop.delete(1, "Dragons")
    await store.workshop.drop_unused()
    assert await store.workshop.sets(1) == []
    assert (await store.workshop.get(match.set_version)).deleted
    assert not await is_stored(store, "second")

    await store.matches.call_off(match.id, now=5)
    await store.workshop.drop_unused()
    assert await store.workshop.get(match.set_version) is None
    assert (await store.matches.get(match.id)).set_title == NO_LONGER_KEPT
    assert await is_stored(store, "first")
    await store.retention.matches_ended_by(5)
    assert not await is_stored(store, "first")


async def test_a_servers_purge_takes_its_sets_tests_and_their_decks_and_no_others(store, match):
    elsewhere = await add(store, "second", guild_id=2)
    await store.workshop.begin_test(
        SetTest(guild_id=1, channel_id=1, user_id=ANA, version_id=match.set_version)
    )
    for guild_id in (None, 1, 2):
        await store.decks.save(
            SavedDeck(user_id=ANA, game="any", name=str(guild_id), cards={}, guild_id=guild_id)
        )
    await store.guilds.save(Guild(id=1, left_at=5))
    await store.retention.guilds_left_by(5)

    assert await store.guilds.presence() == {2: True}
    assert await store.workshop.open_tests() == []
    assert [each.guild_id for each in await store.decks.of(ANA)] == [2, None]
    assert await store.workshop.sets(2) == [elsewhere]
    assert [await is_stored(store, each) for each in ("first", "second")] == [False, True]


async def test_a_forgotten_persons_version_stays_for_its_match_under_no_name(store, match):
    await store.people.forget(ANA)
    kept = await store.workshop.get(match.set_version)
    assert (kept.owner_id, kept.name, kept.deleted) == (None, NO_LONGER_KEPT, True)
    assert not await is_stored(store, "second")
