"""/orders"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens


@app_commands.command()
@answered
async def orders(request: Request) -> None:
    """Set standing orders, which answer for you so that nobody waits."""
    await Screens(request).orders()
