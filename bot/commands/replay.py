"""/replay"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens


@app_commands.command()
@answered
async def replay(request: Request) -> None:
    """Step through this channel's match, turn by turn."""
    await Screens(request).replay()
