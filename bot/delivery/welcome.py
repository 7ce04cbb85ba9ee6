"""Saying how to begin, once, to a server that has just let the bot in."""

import logging

import discord

from bot.ui.base.command_links import NO_LINKS, CommandLinks
from bot.ui.help import greeting

_log = logging.getLogger(__name__)


async def greet(guild: discord.Guild, links: CommandLinks = NO_LINKS) -> None:
    """In the channel where Discord welcomes members, or else the first that the bot may post in."""
    channels = filter(None, [guild.system_channel, *guild.text_channels])
    writable = (each for each in channels if each.permissions_for(guild.me).send_messages)
    channel = next(writable, None)
    if channel is None:
        return
    try:
        await channel.send(view=greeting().view(links))
    except discord.HTTPException as error:
        _log.warning("Could not greet server %s: %s", guild.id, error)
