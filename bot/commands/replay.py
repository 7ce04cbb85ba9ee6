"""/replay"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import screens
from bot.interactions.reply import answered


@app_commands.command()
@answered
async def replay(interaction: Interaction) -> None:
    """Step through this channel's match, turn by turn."""
    await screens.show_replay(interaction)
