"""/games"""

from discord import app_commands

from bot import reply
from bot.client import Interaction
from bot.referee.personal import Personal
from bot.reply import answered, caller_of
from bot.ui import personal


@app_commands.command()
@answered
async def games(interaction: Interaction) -> None:
    """List your matches on this server, first those that wait for you."""
    caller = caller_of(interaction)
    matches = await Personal(interaction.client.referee, caller.user_id).matches(caller.guild_id)
    await reply.show(interaction, personal.games(matches, caller.user_id))
