"""/orders"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import screens
from bot.interactions.reply import answered


@app_commands.command()
@answered
async def orders(interaction: Interaction) -> None:
    """Set standing orders, which answer for you so that nobody waits."""
    await screens.show_orders(interaction)
