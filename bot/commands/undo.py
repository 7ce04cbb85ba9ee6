"""/undo"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.play.undo import undo as take_back
from bot.ui.base.text import plain


@app_commands.command()
@answered
async def undo(request: Request) -> None:
    """Take back your last action, unless it rolled, revealed or passed the turn."""
    action = await request.change(take_back)
    await Screens(request).say_and_lead_on(plain(f"You took back “{action}”."))
