"""/review"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens


@app_commands.command()
@answered
async def review(request: Request) -> None:
    """See where this channel's finished match was won and lost."""
    await Screens(request).review()
