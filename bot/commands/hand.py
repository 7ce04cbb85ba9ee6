"""/hand"""

from discord import app_commands

from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.referee import Refusal
from bot.ui import lookups


@app_commands.command()
@answered
async def hand(request: Request) -> None:
    """See the cards that only you know."""
    snapshot = await request.referee.snapshot(request.caller)
    if snapshot.view.viewer is None:
        raise Refusal("You have no seat in this match, and so no hand. You can watch with /board.")
    await request.reply.draw_match(snapshot, lookups.hand)
