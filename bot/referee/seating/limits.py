"""Where a new match may be opened."""

from bot.referee.caller import Caller
from bot.referee.errors import Refusal
from games import GAMES
from storage import DamagedRow, Database, Status, Store

MATCHES_PER_SERVER = 1000
MATCHES_AGAINST_COMPUTERS = 20
"""For one person. Computers answer at once, so these cost the host the most."""


async def allowed_channels(database: Database, guild_id: int) -> list[int] | None:
    """None if matches may be opened anywhere."""
    async with database.transaction() as store:
        return (await store.guilds.get(guild_id)).channels


async def check_place(store: Store, caller: Caller, most_matches: int) -> None:
    """Refuse a new match where moderators allow none, or on a server that has its fill."""
    allowed = (await store.guilds.get(caller.guild_id)).channels
    if allowed is not None and not {caller.channel_id, caller.parent_id} & set(allowed):
        text = "This server's moderators allow matches only in some channels."
        raise Refusal(text, channels=allowed)
    await check_room(store, caller.guild_id, most_matches)


async def check_room(store: Store, guild_id: int, most_matches: int) -> None:
    if await store.counts.open_matches(guild_id) >= most_matches:
        raise Refusal(
            f"This server has as many open matches as it may: {most_matches:,}. "
            "Finish one, or ask a moderator to end one with /mod abort."
        )


async def check_room_for_a_computer(store: Store, user_id: int) -> None:
    if await store.counts.matches_against_computers(user_id) >= MATCHES_AGAINST_COMPUTERS:
        raise Refusal(
            f"You are in {MATCHES_AGAINST_COMPUTERS} matches with a computer, which is the most. "
            "Finish or concede one first. /games lists them."
        )


async def channel_busy(store: Store, channel_id: int) -> Refusal:
    """For a channel that has turned out to have a live match."""
    try:
        match = await store.matches.latest_in(channel_id)
    except DamagedRow:
        match = None
    if match is None or match.game not in GAMES:
        return Refusal(
            "This channel has a match that cannot be loaded. "
            "A moderator can end it with /mod abort."
        )
    advice = "Join it with /match join" if match.status is Status.LOBBY else "See it with /board"
    return Refusal(
        f"This channel already has a match of {GAMES[match.game].title}. "
        f"{advice}, or give yours a thread with /match new thread:True."
    )
