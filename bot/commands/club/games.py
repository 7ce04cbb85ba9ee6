"""/games, which works in a DM too."""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.listings import Listings
from bot.interactions.request import Request


@app_commands.command()
@answered
async def games(request: Request) -> None:
    """List your matches, first those that wait for you. In a DM, those on every server."""
    await Listings(request).inbox()
