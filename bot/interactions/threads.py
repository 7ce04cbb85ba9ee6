"""Where a request's match can have a thread, or a forum's post."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import discord

from bot.delivery import threads
from bot.delivery.threads import ThreadHome
from bot.interactions import permissions
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.referee.match.change import server_lock
from bot.referee.seating.limits import allowed_channels


class NumberedThread(NamedTuple):
    id: int
    number: int


def home_here(request: Request) -> ThreadHome | None:
    """The channel that would hold a thread made from here, if it can hold one."""
    here = request.interaction.channel
    home = here.parent if isinstance(here, discord.Thread) else here
    return home if isinstance(home, ThreadHome) else None


async def forum_instead(request: Request) -> discord.ForumChannel | None:
    """A forum that is listed for matches, if this channel is not. No command can be run in one."""
    caller, member = request.caller, request.interaction.user
    allowed = await allowed_channels(request.referee.database, caller.guild_id)
    if allowed is None or {caller.channel_id, caller.parent_id} & set(allowed):
        return None
    assert isinstance(member, discord.Member)
    for forum in map(member.guild.get_channel, allowed):
        if isinstance(forum, discord.ForumChannel) and forum.permissions_for(member).send_messages:
            return forum
    return None


async def home_if_it_can(request: Request) -> ThreadHome | None:
    """For a match that would rather have a thread. A thread with no match of its own serves."""
    if forum := await forum_instead(request):
        return forum
    caller, home = request.caller, home_here(request)
    if home is None or permissions.lacking_for_a_thread(request.interaction, home):
        return None
    if caller.parent_id is None or home.id == caller.channel_id:
        return home
    async with request.referee.database.transaction() as store:
        return home if await store.matches.live_id_in(caller.channel_id) else None


async def check_home(request: Request, home: ThreadHome) -> None:
    """Refuse if a match in one of its threads would be."""
    await request.referee.check_place(replace(request.caller, channel_id=home.id, parent_id=None))
    if lack := permissions.lacking_for_a_thread(request.interaction, home):
        raise Refusal(lack)


async def create_for_a_match(
    request: Request, home: ThreadHome, title: str, players: Sequence[str]
) -> NumberedThread:
    await check_home(request, home)
    guild_id = request.caller.guild_id
    async with request.referee.database.transaction(server_lock(guild_id)) as store:
        number = await store.guilds.next_thread_number(guild_id)
    thread = await threads.create(home, threads.name_for(title, number, players), title)
    return NumberedThread(thread.id, number)
