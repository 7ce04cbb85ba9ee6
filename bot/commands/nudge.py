"""/nudge"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee.timing import overdue
from bot.ui.text import plain
from games.engine.wording import series


@app_commands.command()
@answered
async def nudge(interaction: Interaction) -> None:
    """Ping whoever the match is waiting for."""
    names = await interaction.client.referee.change(caller_of(interaction), overdue.nudge)
    await reply.say(interaction, plain(f"You nudged {series(names)}."))
