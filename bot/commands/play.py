"""/play"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import screens
from bot.interactions.reply import answered


@app_commands.command()
@answered
async def play(interaction: Interaction) -> None:
    """Open your private panel: the board, your hand and your choices."""
    await screens.show_panel(interaction)
