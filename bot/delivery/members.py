"""Whether someone is still on a server."""

import discord

from bot.delivery import error_codes


async def has_left(client: discord.Client, guild_id: int, user_id: int) -> bool:
    """Without a privileged intent, asking is the only way to learn this."""
    try:
        await client.http.get_member(guild_id, user_id)
    except discord.HTTPException as error:
        return error.code in error_codes.NO_SUCH_PERSON
    return False
