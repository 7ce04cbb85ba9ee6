"""/stats"""

import discord
from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.referee.accounts import Account
from bot.referee.caller import tidy_name
from bot.ui import account


@app_commands.command()
@app_commands.describe(member="Whose record to show, if not your own")
@answered
async def stats(request: Request, member: discord.Member | None = None) -> None:
    """See results on this server, and the typical time to move."""
    guild_id, user = request.caller.guild_id, member or request.interaction.user
    record = await Account(request.referee, user.id).stats(guild_id)
    await request.reply.say(account.stats(tidy_name(user.display_name), record))
