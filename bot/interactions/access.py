"""Reaching a match from outside its channel: from a list, or from a DM."""

import discord

from bot.client import Interaction
from bot.interactions.request import Request
from bot.referee import Caller, Refusal
from bot.referee.errors import NoMatchHere
from storage import Match


async def caller_in(request: Request, match: Match) -> Caller:
    """The person as they would be in the match's channel, though with no moderator's powers."""
    interaction, seat = request.interaction, match.seat_of(request.user_id)
    if interaction.guild_id is None:
        if seat is None:
            raise Refusal("You no longer have a seat in that match.")
        name = match.holders[seat].name
    elif interaction.guild_id != match.guild_id:
        raise NoMatchHere
    elif seat is None and not await can_see(interaction, match.channel_id, match.parent_id):
        raise Refusal("That match is in a channel that you cannot see.")
    else:
        name = request.caller.name
    place = match.guild_id, match.channel_id
    return Caller(request.user_id, name, *place, interaction.id, match.id, match.parent_id)


async def can_see(interaction: Interaction, channel_id: int, parent_id: int | None) -> bool:
    """Who is in a private thread takes a privileged intent to learn, so it counts as closed."""
    member, guild = interaction.user, interaction.guild
    if channel_id == interaction.channel_id:
        return True
    home = guild and (guild.get_channel(channel_id) or guild.get_channel(parent_id or 0))
    if not (guild and home and isinstance(member, discord.Member)):
        return False
    granted = home.permissions_for(member)
    if not granted.view_channel or home.id == channel_id or granted.manage_threads:
        return granted.view_channel
    try:
        # One that is archived is not in the cache.
        thread = guild.get_thread(channel_id) or await interaction.client.fetch_channel(channel_id)
    except discord.HTTPException:
        return False
    return isinstance(thread, discord.Thread) and not thread.is_private()
