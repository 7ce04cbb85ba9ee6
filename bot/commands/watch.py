"""/watch"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.referee.seating import seats


@app_commands.command()
@answered
async def watch(request: Request) -> None:
    """Follow this match without a seat, or stop following it."""
    if await request.change(seats.watch):
        text = "You are watching. It is in `/games`, and you will be told when it ends."
    else:
        text = "You are no longer watching."
    await request.reply.say(text)
