"""What goes into the store comes out again, and the schema holds its own rules."""

import sqlite3

import pytest

from storage import Chair, ChannelBusy, Database, Entry, EntryKind, Envelope, Match, Position


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "unjinxed.db")
    yield database
    await database.close()


@pytest.fixture
async def store(database):
    async with database.transaction() as store:
        yield store


def new_match(channel_id=1, **fields):
    given = {"guild_id": 1, "game": "any", "host_id": 7, "seed": b"\0\xff", "opened_at": 0.5}
    return Match(channel_id=channel_id, **given, **fields)


def position(number, checkpoint):
    return Position(number=number, checkpoint=checkpoint, round=1, turn=1, dump=str(number))


def entry(number):
    fields = {"seat": 0, "action": "go", "events": "[]", "draws": [(6, 2)], "at": 1.5}
    return Entry(number=number, kind=EntryKind.ACTION, **fields)


async def test_a_match_comes_back_as_it_was_saved(store):
    chairs = [Chair(user_id=2**63 - 1, name="'); DROP TABLE seats;--"), Chair(level="normal")]
    match = new_match(options={"rules": "classic"}, chairs=chairs)
    await store.matches.add(match)
    match.former_holders[9] = 1
    match.chairs.reverse()
    await store.matches.save(match)
    assert await store.matches.get(match.id) == match


async def test_the_database_allows_one_live_match_in_a_channel(store):
    first = new_match()
    await store.matches.add(first)
    await store.matches.add(new_match(channel_id=2))
    with pytest.raises(ChannelBusy):
        await store.matches.add(new_match())

    first.ended_at = 1.0
    await store.matches.save(first)
    await store.matches.add(second := new_match())
    assert await store.matches.latest_in(1) == second


async def test_the_database_gives_nobody_two_seats(store):
    with pytest.raises(sqlite3.IntegrityError, match=r"seats\.user_id"):
        await store.matches.add(new_match(chairs=[Chair(user_id=7), Chair(user_id=7)]))


async def test_state_log_and_outbox_are_stored_together_or_not_at_all(database):
    async with database.transaction() as store:
        await store.matches.add(match := new_match())

    with pytest.raises(ZeroDivisionError):
        async with database.transaction() as store:
            await store.log.append(match.id, [entry(0)], [position(0, checkpoint=True)])
            await store.outbox.add([Envelope(match_id=match.id, channel_id=1, body="")])
            raise ZeroDivisionError

    async with database.transaction() as store:
        assert await store.log.entries(match.id, range(9)) == []
        assert await store.log.position(match.id, before=9) is None
        assert await store.outbox.channels() == []


async def test_only_checkpoints_and_the_latest_position_are_kept(store):
    await store.matches.add(match := new_match())
    for number, checkpoint in enumerate([True, False, False, True, False]):
        await store.log.append(match.id, [entry(number)], [position(number, checkpoint)])

    kept = [(await store.log.position(match.id, before)).dump for before in range(1, 6)]
    assert kept == ["0", "0", "0", "3", "4"]
    assert await store.log.entries(match.id, range(1, 3)) == [entry(1), entry(2)]


async def test_the_outbox_keeps_each_channels_order_and_never_reuses_an_id(store):
    await store.matches.add(match := new_match())
    seen = []
    for bodies in (["a", "b"], ["c"]):
        await store.outbox.add(Envelope(match_id=match.id, channel_id=1, body=b) for b in bodies)
        assert await store.outbox.next_for(2) is None
        while envelope := await store.outbox.next_for(1):
            seen.append((envelope.id, envelope.body))
            await store.outbox.remove(envelope)
    assert seen == [(1, "a"), (2, "b"), (3, "c")]


async def test_a_card_set_is_kept_once(store):
    await store.matches.keep_cards("digest", "first")
    await store.matches.keep_cards("digest", "second")
    assert await store.matches.cards("digest") == "first"
