"""/play"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.panel import Panel
from bot.interactions.request import Request


@app_commands.command()
@answered
async def play(request: Request) -> None:
    """Open your private panel: the board, your hand and your choices."""
    await Panel(request).show()
