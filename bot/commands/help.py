"""/help"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens


@app_commands.command(name="help")
@answered
async def show_help(request: Request) -> None:
    """See what you can do right now, or learn a game."""
    await Screens(request).help()
