"""/watch"""

from discord import app_commands

from bot import reply
from bot.client import Interaction
from bot.referee import seats
from bot.reply import answered, caller_of


@app_commands.command()
@answered
async def watch(interaction: Interaction) -> None:
    """Follow this match without a seat, or stop following it."""
    if await interaction.client.referee.change(caller_of(interaction), seats.watch):
        text = "You are watching. It is in `/games`, and you will be told when it ends."
    else:
        text = "You are no longer watching."
    await reply.say(interaction, text)
