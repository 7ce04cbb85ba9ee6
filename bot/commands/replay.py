"""/replay"""

from discord import app_commands

from bot import screens
from bot.client import Interaction
from bot.reply import answered


@app_commands.command()
@answered
async def replay(interaction: Interaction) -> None:
    """Step through this channel's match, turn by turn."""
    await screens.show_replay(interaction)
