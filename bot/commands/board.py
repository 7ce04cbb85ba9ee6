"""/board"""

from discord import app_commands

from bot import screens
from bot.client import Interaction
from bot.reply import answered


@app_commands.command()
@answered
async def board(interaction: Interaction) -> None:
    """See the board of this channel's match."""
    await screens.show_board(interaction)
