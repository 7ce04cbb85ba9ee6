"""/nudge"""

from discord import app_commands

from bot import reply
from bot.client import Interaction
from bot.referee import lateness
from bot.reply import answered, caller_of
from bot.ui.text import plain
from games.engine.wording import series


@app_commands.command()
@answered
async def nudge(interaction: Interaction) -> None:
    """Ping whoever the match is waiting for."""
    names = await interaction.client.referee.change(caller_of(interaction), lateness.nudge)
    await reply.say(interaction, plain(f"You nudged {series(names)}."))
