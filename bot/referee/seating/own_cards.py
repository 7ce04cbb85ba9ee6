"""A lobby's choice of one of its server's own card sets."""

import asyncio

from bot.referee import server_sets
from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange, server_lock
from bot.referee.seating import picks
from games.engine import Content
from games.engine.decks import Pool
from games.engine.state import seat_tag
from games.engine.wording import series
from storage import Store


async def choose(change: MatchChange, typed: str) -> None:
    """The lobby keeps this version, whatever is uploaded or deleted later."""
    match = change.match
    if not issubclass(change.game.content, Pool):
        raise Refusal(f"{change.game.title} is played with its own components alone.")
    if server_sets.means_standard(typed):
        match.set_version = match.set_title = change.cards = None
        change.sample_decks = {}
        return
    async with change.database.transaction() as store:
        version = await server_sets.find(store, match.guild_id, typed, match.game)
        change.cards = await store.matches.cards(version.digest)
    await asyncio.to_thread(lambda: change.content)
    match.set_version, match.set_title = version.id, version.title
    change.sample_decks = version.changes.sample_decks

    async def check_still_kept(store: Store) -> None:
        await server_sets.by_id(store, match.guild_id, version.id)

    change.writes.append(check_still_kept)
    change.lock = server_lock(match.guild_id)


def recheck_picks(change: MatchChange, before: Content) -> str:
    """Drop each starter that is gone or has another list. Returns who must pick again, in words."""
    holders = change.match.holders
    lost = [
        seat
        for seat, holder in enumerate(holders)
        if holder.pick and not picks.is_the_same_in(before, change.content, holder.pick)
    ]
    picks.drop(holders[seat] for seat in lost)
    picks.mark_unfit(holders, change.decks, change.content)
    tags = [seat_tag(seat) for seat, each in enumerate(holders) if seat in lost or each.deck_unfit]
    return f"{series(tags)} must pick another {change.game.pick_noun}" if tags else ""
