"""/stats"""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee.accounts import Personal
from bot.referee.caller import tidy_name
from bot.ui import account


@app_commands.command()
@app_commands.describe(member="Whose record to show, if not your own")
@answered
async def stats(interaction: Interaction, member: discord.Member | None = None) -> None:
    """See results on this server, and the typical time to move."""
    guild_id, user = caller_of(interaction).guild_id, member or interaction.user
    record = await Personal(interaction.client.referee, user.id).stats(guild_id)
    await reply.say(interaction, account.stats(tidy_name(user.display_name), record))
