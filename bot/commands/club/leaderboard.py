"""/leaderboard"""

from discord import app_commands

from bot.commands.completion import GAME_CHOICES
from bot.interactions.answering import answered
from bot.interactions.listings import Listings
from bot.interactions.request import Request


@app_commands.command()
@app_commands.describe(game="The game whose ratings to show")
@app_commands.choices(game=GAME_CHOICES)
@answered
async def leaderboard(request: Request, game: str) -> None:
    """See this server's best players of a game."""
    await Listings(request).leaderboard(game)
