"""/note"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.seating import seats


@app_commands.command()
@app_commands.describe(text="What to remember. Leave it out to see or delete your note")
@answered
async def note(request: Request, text: app_commands.Range[str, 1, seats.LONGEST_NOTE] = "") -> None:
    """Keep a private note for this match, which your panel shows."""
    if text:
        await request.change(seats.keep_note, text)
    await Screens(request).own_note()
