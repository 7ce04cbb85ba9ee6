"""/tables"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.listings import Listings
from bot.interactions.request import Request


@app_commands.command()
@answered
async def tables(request: Request) -> None:
    """List this server's open lobbies and running matches, to join or watch."""
    await Listings(request).tables()
