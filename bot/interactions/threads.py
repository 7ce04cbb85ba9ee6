"""Making a thread, or a forum's post, for a match."""

import logging
from typing import Final

import discord

from bot.interactions import permissions
from bot.interactions.permissions import ThreadHome
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.referee.seating.limits import allowed_channels
from bot.ui.base.limits import clip
from bot.ui.base.text import plain

_log = logging.getLogger(__name__)

_A_WEEK_IN_MINUTES: Final = 10080
_LONGEST_NAME = 100
_CAUSES = {
    30033: "it would have too many members",
    40067: "the forum asks for a tag that the bot may not use",
    50001: "the bot cannot see the channel",
    50013: "the bot lacks a permission for it",
    160006: "this server has as many active threads as Discord allows",
    200000: "AutoMod blocked it",
    200001: "AutoMod blocked its name",
}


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


async def create(request: Request, home: ThreadHome, name: str, tag: str = "") -> discord.Thread:
    """In a forum the post gets the tag of that name, or any other if the forum demands one."""
    if lack := permissions.lacking_for_a_thread(request.interaction, home):
        raise Refusal(lack)
    name = clip(name, _LONGEST_NAME)
    try:
        if isinstance(home, discord.ForumChannel):
            post = await home.create_thread(
                name=name,
                content=plain(name),
                applied_tags=_tags(home, tag),
                auto_archive_duration=_A_WEEK_IN_MINUTES,
            )
            return post.thread
        return await home.create_thread(
            name=name,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=_A_WEEK_IN_MINUTES,
        )
    except discord.HTTPException as error:
        _log.warning("Could not make a thread in channel %d: %s", home.id, error)
        cause = _CAUSES.get(error.code, f"Discord answered with error {error.code or error.status}")
        raise Refusal(f"No thread could be made, as {cause}.") from None


def _tags(forum: discord.ForumChannel, wanted: str) -> list[discord.ForumTag]:
    usable = [tag for tag in forum.available_tags if not tag.moderated]
    named = [tag for tag in usable if tag.name.casefold() == wanted.casefold()]
    return named[:1] or (usable[:1] if forum.flags.require_tag else [])
