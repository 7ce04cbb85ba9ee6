"""/undo"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee.play.undo import undo as take_back
from bot.ui.text import plain


@app_commands.command()
@answered
async def undo(interaction: Interaction) -> None:
    """Take back your last action, unless it rolled, revealed or passed the turn."""
    action = await interaction.client.referee.change(caller_of(interaction), take_back)
    await reply.say(interaction, plain(f"You took back “{action}”."))
