"""/log"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens


@app_commands.command()
@answered
async def log(request: Request) -> None:
    """Read what has happened in this channel's match."""
    await Screens(request).log()
