"""/history"""

import discord
from discord import app_commands

from bot.commands.completion import GAME_CHOICES
from bot.controls.listings import ShowHistory
from bot.interactions.answering import answered
from bot.interactions.listings import Listings
from bot.interactions.request import Request


@app_commands.command()
@app_commands.describe(member="Only this member's matches", game="Only matches of this game")
@app_commands.choices(game=GAME_CHOICES)
@answered
async def history(request: Request, member: discord.Member | None = None, game: str = "") -> None:
    """List this server's finished matches, each with its replay."""
    await Listings(request).history(ShowHistory(member=member.id if member else 0, game=game))
