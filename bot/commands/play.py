"""/play. Where there is no match, as in a DM, it lists the person's own."""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.listings import Listings
from bot.interactions.panel import Panel
from bot.interactions.request import Request
from bot.referee.errors import NoMatchHere


@app_commands.command()
@answered
async def play(request: Request) -> None:
    """Open your private panel: the board, your hand and your choices."""
    if request.interaction.guild_id is None:
        await Listings(request).inbox()
        return
    try:
        await Panel(request).show()
    except NoMatchHere:
        await Listings(request).inbox(lead="There is no match in this channel.")
