"""/card"""

import asyncio

from discord import app_commands

from bot.commands.completion import GAME_CHOICES, completing, value_of
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.lookup.cards import FoundCard
from bot.ui.cards import gist
from games.engine.wording import squash


@completing
async def _names(request: Request, typed: str) -> dict[str, str]:
    every = await Screens(request).cards_here(request.interaction.namespace.game)
    return await asyncio.to_thread(_gists, every, typed)


def _gists(every: list[FoundCard], typed: str) -> dict[str, str]:
    cards: dict[str, str] = {}
    for each in sorted(every, key=lambda each: squash(typed) not in squash(each.card.name)):
        cards.setdefault(each.card.name, gist(each.card))
    return cards


@app_commands.command()
@app_commands.describe(name="A name, a type or some rules text", game="Only this game's cards")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(name=_names)
@answered
async def card(
    request: Request, name: app_commands.Range[str, 1, 200], game: str | None = None
) -> None:
    """Look up any card, by its name, type or text."""
    await Screens(request).cards(value_of(name), game)
