"""/games"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.ui import account


@app_commands.command()
@answered
async def games(request: Request) -> None:
    """List your matches on this server, first those that wait for you."""
    caller = request.caller
    matches = await request.account.matches(caller.guild_id)
    await request.reply.show(account.games(matches, caller.user_id))
