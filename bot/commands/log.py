"""/log"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import screens
from bot.interactions.reply import answered


@app_commands.command()
@answered
async def log(interaction: Interaction) -> None:
    """Read what has happened in this channel's match."""
    await screens.show_log(interaction)
