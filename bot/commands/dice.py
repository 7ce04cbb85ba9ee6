"""/dice"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.seating import lobby

group = app_commands.Group(name="dice", description="Dice that anyone can check.")


@group.command()
@app_commands.describe(phrase="Anything that nobody could have guessed")
@answered
async def cut(request: Request, phrase: app_commands.Range[str, 1, 200]) -> None:
    """Mix a phrase of your own into the dice, before the match starts."""
    digest = await request.change(lobby.cut, phrase)
    await request.reply.say(
        f"Your cut is the SHA-256 of your phrase: `{digest}`\nThe first board will show it.",
    )


@group.command()
@answered
async def proof(request: Request) -> None:
    """See the commitment, the cuts and, once the match is over, the seed."""
    await Screens(request).proof()


@group.command()
@answered
async def luck(request: Request) -> None:
    """See each player's rolls in this match against what fair dice would give."""
    await Screens(request).luck()
