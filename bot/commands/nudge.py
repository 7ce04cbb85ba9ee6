"""/nudge"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.timing import overdue
from bot.ui.base.text import plain
from games.engine.wording import series


@app_commands.command()
@answered
async def nudge(request: Request) -> None:
    """Ping whoever the match is waiting for."""
    names = await request.change(overdue.nudge)
    await Screens(request).say_and_lead_on(plain(f"You nudged {series(names)}."))
