"""/stats"""

import discord
from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.listings import Listings
from bot.interactions.request import Request
from bot.referee.caller import tidy_name


@app_commands.command()
@app_commands.describe(member="Whose record to show, if not your own")
@answered
async def stats(request: Request, member: discord.Member | None = None) -> None:
    """See someone's results, ratings and rivals on this server, and how reliably they play."""
    user = member or request.interaction.user
    await Listings(request).stats(user.id, tidy_name(user.display_name))
