"""/undo"""

from discord import app_commands

from bot import reply
from bot.client import Interaction
from bot.referee.undo import undo as take_back
from bot.reply import answered, caller_of
from bot.ui.text import plain


@app_commands.command()
@answered
async def undo(interaction: Interaction) -> None:
    """Take back your last action, unless it rolled, revealed or passed the turn."""
    action = await interaction.client.referee.change(caller_of(interaction), take_back)
    await reply.say(interaction, plain(f"You took back “{action}”."))
