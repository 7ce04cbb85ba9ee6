"""/dice"""

from functools import partial

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.referee.history.replay import faces_rolled
from bot.referee.seating import lobby
from bot.ui import history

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
    async with request.referee.reading(request.caller) as loaded:
        layout = history.proof(loaded)
    await request.reply.show(layout)


@group.command()
@answered
async def luck(request: Request) -> None:
    """See each player's rolls in this match against what fair dice would give."""
    async with request.referee.reading(request.caller) as loaded:
        faces = await faces_rolled(loaded)
    await request.reply.draw(partial(history.luck, faces, loaded.names))
