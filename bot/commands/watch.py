"""/watch"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee.seating import seats


@app_commands.command()
@answered
async def watch(interaction: Interaction) -> None:
    """Follow this match without a seat, or stop following it."""
    if await interaction.client.referee.change(caller_of(interaction), seats.watch):
        text = "You are watching. It is in `/games`, and you will be told when it ends."
    else:
        text = "You are no longer watching."
    await reply.say(interaction, text)
