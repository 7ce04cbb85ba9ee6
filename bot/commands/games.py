"""/games"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee.accounts import Personal
from bot.ui import account


@app_commands.command()
@answered
async def games(interaction: Interaction) -> None:
    """List your matches on this server, first those that wait for you."""
    caller = caller_of(interaction)
    matches = await Personal(interaction.client.referee, caller.user_id).matches(caller.guild_id)
    await reply.show(interaction, account.games(matches, caller.user_id))
