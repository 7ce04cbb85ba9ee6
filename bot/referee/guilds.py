"""Channels that are deleted, and servers that the bot leaves or comes back to."""

from collections.abc import Callable, Collection

from bot.referee.errors import MatchFault
from bot.referee.match.change import MatchChange
from bot.referee.results.recording import call_off_unread
from bot.referee.service import Referee
from storage import Status


async def channel_gone(referee: Referee, channel_id: int) -> None:
    """Call off the matches in a channel and its threads. There is nobody left to tell."""
    async with referee.database.transaction() as store:
        channels = await store.matches.live_channels_within(channel_id)
    for each in channels:
        try:
            await referee.update(each, None, _call_off_quietly)
        except MatchFault:
            async with referee.database.transaction() as store:
                if match_id := await store.matches.live_id_in(each):
                    await call_off_unread(store, each, match_id, referee.clock())
            referee.scheduler.run_now()
    async with referee.database.transaction() as store:
        for each in {channel_id, *channels}:
            await store.outbox.clear(each)


async def note_presence(referee: Referee, guild_id: int, *, present: bool) -> None:
    """While the bot is not in a server, nothing there falls due, and its purge draws nearer."""
    async with referee.database.transaction() as store:
        guild = await store.guilds.get(guild_id)
        if present == (guild.left_at is None):
            return
        guild.left_at = None if present else referee.clock()
        await store.guilds.save(guild)
    referee.scheduler.run_now()


async def reconcile_guilds(
    referee: Referee, present: Collection[int], on_shard: Callable[[int], bool] = lambda _: True
) -> None:
    """Catch up on one shard's servers that added or removed the bot while it was offline."""
    async with referee.database.transaction() as store:
        known = await store.guilds.presence()
    for guild_id, was_present in known.items():
        if on_shard(guild_id) and was_present != (guild_id in present):
            await note_presence(referee, guild_id, present=not was_present)


def _call_off_quietly(change: MatchChange) -> None:
    if change.match.live:
        change.end(Status.CALLED_OFF)
        change.notifications.clear()
