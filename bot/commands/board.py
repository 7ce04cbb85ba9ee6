"""/board"""

from functools import partial

from discord import app_commands

from bot.commands.completion import completing, name_among
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee import Refusal
from bot.ui import lookups


@completing
async def _places(request: Request, _typed: str) -> dict[str, str]:
    async with request.referee.reading(request.caller) as loaded:
        return dict.fromkeys(sorted(loaded.table.view(None).places()), "")


@app_commands.command()
@app_commands.describe(place="One province to see close up, in a game with a map")
@app_commands.autocomplete(place=_places)
@answered
async def board(request: Request, place: app_commands.Range[str, 1, 200] = "") -> None:
    """See the board of this channel's match."""
    if not place:
        await Screens(request).board()
        return
    snapshot = await request.referee.snapshot(request.caller)
    places = snapshot.view.places()
    if not places:
        raise Refusal(f"{snapshot.game.title} has no map. Use /board by itself.")
    name = name_among("place", place, places)
    await request.reply.draw_match(snapshot, partial(lookups.place, name=name))
