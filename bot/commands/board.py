"""/board"""

from discord import app_commands

from bot import reply
from bot.client import Interaction
from bot.reply import answered, caller_of
from bot.ui import reference


@app_commands.command()
@answered
async def board(interaction: Interaction) -> None:
    """See the board of this channel's match."""
    await reply.acknowledge(interaction)
    outlook = await interaction.client.referee.outlook(caller_of(interaction))
    await reply.draw(interaction, reference.board, outlook)
