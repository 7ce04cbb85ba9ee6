"""/help"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import screens
from bot.interactions.reply import answered


@app_commands.command(name="help")
@answered
async def show_help(interaction: Interaction) -> None:
    """See what you can do right now, or learn a game."""
    await screens.show_help(interaction)
