"""Two referees on one database, each with connections of its own, as two processes would have."""

import asyncio

import pytest

from bot.referee import Refusal, decks
from bot.referee.decks import SavedDecks
from bot.referee.play import draws
from bot.referee.seating import limits, lobby
from storage import Database
from tools.fixtures.callers import GUILD, caller, referee_of

pytestmark = pytest.mark.threaded


@pytest.fixture
async def referees(location):
    both = [referee_of(await Database.open(location)) for _ in range(2)]
    yield both
    for referee in both:
        await referee.close()


async def refusals(attempts):
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    errors = [each for each in outcomes if isinstance(each, Exception)]
    assert all(isinstance(each, Refusal) for each in errors), errors
    return errors


async def test_two_joins_at_once_lose_no_seat(referees):
    first, second = referees
    await first.open(caller(1, 1), "conquest")
    seats_seen = []

    async def join_while_another_does(change):
        seats_seen.append(len(change.match.holders))
        if len(seats_seen) == 1:
            await second.change(caller(2, 1), lobby.join)
        lobby.join(change, caller(3, 1))

    await first.update(1, None, join_while_another_does)
    assert seats_seen == [1, 2]
    assert [each.user_id for each in (await second.match(caller(1, 1))).holders] == [1, 2, 3]


async def test_a_match_that_both_end_at_once_has_one_result(referees):
    first, second = referees
    await first.open(caller(1, 1), "conquest")
    await first.change(caller(2, 1), lobby.join)
    await first.change(caller(1, 1), lobby.start)
    await first.change(caller(1, 1), draws.offer_or_agree)

    async def agree_while_another_does(change):
        if change.match.live:
            await second.change(caller(2, 1), draws.offer_or_agree)
        draws.offer_or_agree(change, caller(2, 1))

    with pytest.raises(Refusal, match="That match is over"):
        await first.update(1, None, agree_while_another_does)
    async with first.database.transaction() as store:
        assert len(await store.results.latest(GUILD, most=9)) == 1


async def test_the_cap_on_a_servers_matches_holds(referees):
    for referee in referees:
        referee._matches_per_server = 2
    await refusals(referees[n % 2].open(caller(1, n), "conquest") for n in range(1, 5))
    async with referees[0].database.transaction() as store:
        assert await store.counts.open_matches(GUILD) == 2


async def test_the_cap_on_a_persons_matches_against_computers_holds(referees, monkeypatch):
    check = limits.check_room_for_a_computer

    async def check_and_linger(store, user_id):
        await check(store, user_id)
        await asyncio.sleep(0.2)

    monkeypatch.setattr(limits, "check_room_for_a_computer", check_and_linger)
    monkeypatch.setattr(limits, "MATCHES_AGAINST_COMPUTERS", 1)
    *hosts, another = caller(1, 1), caller(1, 2), caller(2, 3)
    for host in (*hosts, another):
        await referees[0].open(host, "conquest")
        await referees[0].change(host, lobby.add_computer)
    # The first start of all stores the cards, over which two would have to take turns anyway.
    await referees[0].change(another, lobby.start)
    (refusal,) = await refusals(referees[n].change(hosts[n], lobby.start) for n in range(2))
    assert "which is the most" in str(refusal)


async def test_a_channel_gets_one_match(referees):
    (refusal,) = await refusals(each.open(caller(1, 1), "conquest") for each in referees)
    assert "already has a match" in str(refusal)


async def test_the_cap_on_a_persons_decks_holds(referees, monkeypatch):
    monkeypatch.setattr(decks, "MOST_DECKS", 2)
    saved = [SavedDecks(each.database, 1) for each in referees]
    await refusals(saved[n % 2].create("conquest", f"Deck {n}", {}) for n in range(4))
    assert len(await saved[0].decks()) == 2
