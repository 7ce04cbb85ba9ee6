"""What goes into the store comes out again, and the schema holds its own rules."""

import pytest
from sqlalchemy.exc import IntegrityError

from storage import (
    ChannelBusy,
    Conflict,
    OutboxRow,
    Person,
    SavedDeck,
    SeatHolder,
)
from storage.schema import log
from tests.storage.records import entry, new_match, position, ruling
from tests.storage.statements import execute


async def test_a_match_comes_back_as_it_was_saved(store):
    chairs = [
        SeatHolder(user_id=2**63 - 1, name="'); DROP TABLE seats;--"),
        SeatHolder(level="normal"),
    ]
    match = new_match(options={"rules": "classic"}, chairs=chairs)
    await store.matches.add(match)
    match.former_holders[9] = 1
    match.holders.reverse()
    await store.matches.save(match)
    assert await store.matches.get(match.id) == match


async def test_times_keep_every_digit_and_a_dump_every_character(store):
    await store.matches.add(match := new_match(opened_at=1_767_225_600.123456, guild_id=2**63 - 1))
    kept = position(0, checkpoint=True).model_copy(update={"dump": "é\0🎲" * 1000})
    await store.log.append(match.id, [], [kept])
    assert await store.matches.get(match.id) == match
    assert await store.log.position(match.id, before=1) == kept


async def test_dumps_and_events_are_stored_compressed(database):
    long = "[]" * 1000
    async with database.transaction() as store:
        await store.matches.add(match := new_match())
        kept = position(0, checkpoint=True).model_copy(update={"dump": long})
        await store.log.append(match.id, [entry(0, events=long)], [kept])
    (sizes,) = await execute(database, "SELECT length(dump), length(events) FROM positions, log")
    assert max(sizes) < 100


async def test_all_that_is_known_of_a_person_is_listed_and_then_forgotten(store):
    await store.matches.add(match := new_match(chairs=[SeatHolder(user_id=7, name="Ana")]))
    await store.people.save(Person(id=7, dms=True))
    await store.people.save(Person(id=7, text_board=True))
    await store.guilds.save_ruling(said := ruling(1, moderator_id=8, reason="ana's Banana"))
    assert await store.people.each([7, 8]) == {7: Person(id=7, text_board=True)}
    assert (await store.people.everything_about(7))["seats"][0]["host"]

    await store.people.drop_notices_about(7)
    await store.people.forget(7)
    assert not any((await store.people.everything_about(7)).values())
    assert (await store.matches.get(match.id)).holders[0].name == "Former player"
    assert (await store.guilds.ruling(said.id)).reason == "Former player's Banana"


async def test_a_whole_table_is_read_a_page_at_a_time(store, monkeypatch):
    monkeypatch.setattr("storage.inspection._ROWS_AT_A_TIME", 2)
    for channel_id in (1, 2):
        await store.matches.add(match := new_match(channel_id))
        await store.log.append(match.id, [entry(number) for number in range(3)], [])
    keys = [(row["match_id"], row["number"]) async for row in store.inspection.every_row(log)]
    assert keys == [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]


async def test_a_save_of_a_match_that_has_changed_since_it_was_read_is_refused(store):
    await store.matches.add(match := new_match(chairs=[SeatHolder(user_id=7)]))
    for change in (
        lambda: store.matches.save(match),
        lambda: store.matches.set_due(match.id, 5),
        lambda: store.people.forget(7),
        lambda: store.matches.call_off(match.id, 6),
    ):
        stale = await store.matches.get(match.id)
        await change()
        with pytest.raises(Conflict):
            await store.matches.save(stale)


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
    with pytest.raises(IntegrityError, match=r"seats.user_id"):
        await store.matches.add(new_match(chairs=[SeatHolder(user_id=7), SeatHolder(user_id=7)]))


async def test_state_log_and_outbox_are_stored_together_or_not_at_all(database):
    async with database.transaction() as store:
        await store.matches.add(match := new_match())

    with pytest.raises(ZeroDivisionError):
        async with database.transaction() as store:
            await store.log.append(match.id, [entry(0)], [position(0, checkpoint=True)])
            await store.outbox.add([OutboxRow(match_id=match.id, channel_id=1, body="")])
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
        await store.outbox.add(OutboxRow(match_id=match.id, channel_id=1, body=b) for b in bodies)
        assert await store.outbox.next_for(2) is None
        while row := await store.outbox.next_for(1):
            seen.append((row.id, row.body))
            await store.outbox.remove(row)
    assert seen == [(1, "a"), (2, "b"), (3, "c")]


async def test_a_card_set_is_kept_once(store):
    await store.matches.keep_cards("digest", "first")
    await store.matches.keep_cards("digest", "second")
    assert await store.matches.cards("digest") == "first"


async def test_a_save_against_the_stored_match_writes_whatever_differs(store):
    stored = new_match(chairs=[SeatHolder(user_id=7), SeatHolder(user_id=8)], watchers=[5, 6])
    await store.matches.add(stored)
    for change in (
        lambda match: match.holders.pop(0),
        lambda match: match.watchers.clear(),
        lambda match: match.former_holders.update({7: 0}),
        lambda match: match.holders[0].orders.always.update(defence="block"),
    ):
        match = stored.model_copy(deep=True)
        change(match)
        await store.matches.save(match, stored)
        stored = await store.matches.get(match.id)
        assert stored == match


async def test_a_rewind_sets_later_entries_aside_and_their_draws_still_count(store):
    await store.matches.add(match := new_match())
    positions = [position(number, True, turn=number) for number in range(3)]
    await store.log.append(match.id, [entry(number) for number in range(3)], positions)
    await store.log.void_after(match.id, 0)
    assert [each.void for each in await store.log.entries(match.id, range(3))] == [
        False,
        True,
        True,
    ]
    assert [start.number for start in await store.log.turn_starts(match.id)] == [0]
    assert await store.counts.draws_taken(match.id) == 3


async def test_erasing_entries_touches_one_match_alone(store):
    for match in (matches := [new_match(1), new_match(2)]):
        await store.matches.add(match)
        await store.log.append(match.id, [entry(number) for number in range(3)], [])
    await store.log.erase(matches[0].id, [0, 2])
    assert await store.log.entries(matches[0].id, range(3)) == [entry(1)]
    assert len(await store.log.entries(matches[1].id, range(3))) == 3


async def test_a_persons_decks_are_theirs_alone(store):
    await store.matches.add(match := new_match(chairs=[SeatHolder(user_id=7)]))
    own, other_game, other_owner = decks = [
        SavedDeck(user_id=user_id, game=game, name="Deck", cards={"Tank": 3})
        for user_id, game in ((7, "any"), (7, "other"), (8, "any"))
    ]
    for deck in decks:
        await store.decks.save(deck)
    assert await store.decks.at_table(match.id, "any") == [own]
    await store.decks.delete(own)
    assert (await store.decks.of(7), await store.decks.of(8)) == ([other_game], [other_owner])


@pytest.mark.parametrize(
    ("name", "reason", "in_their_match", "elsewhere"),
    [
        ("Zoë Quill", "Zoë is away", "X is away", "Zoë is away"),
        ("Zoë Quill", "Zoe Quill's fault, says René", *["X's fault, says René"] * 2),
        ("Zoe Quill", "ZOE\u0308 QUILL left", "X left", "X left"),
        ("Zoë Quill", "Zoey asked Quill", "Zoey asked X", "Zoey asked Quill"),
        ("Łukasz Groß", "Lukasz Gross!", "X!", "X!"),
        ("Al de_player9", "Al, de player", "Al, de X", "Al, de player"),
    ],
)
async def test_a_name_is_forgotten_whatever_its_accents_and_by_each_word_in_its_own_matches(
    store, name, reason, in_their_match, elsewhere
):
    await store.matches.add(theirs := new_match(1, chairs=[SeatHolder(user_id=7, name=name)]))
    await store.matches.add(other := new_match(2))
    said = [
        ruling(1, moderator_id=8, match_id=match.id, reason=reason) for match in (theirs, other)
    ]
    for each in said:
        await store.guilds.save_ruling(each)
    await store.people.forget(7)
    left = [(await store.guilds.ruling(each.id)).reason for each in said]
    assert left == [each.replace("X", "Former player") for each in (in_their_match, elsewhere)]
