"""/card"""

from contextlib import suppress

from discord import app_commands

from bot import reply
from bot.client import Interaction
from bot.commands.completion import completing, name_among
from bot.referee import Refusal
from bot.reply import answered, caller_of
from bot.ui import reference
from games import GAMES
from games.engine import Content


async def _cards(interaction: Interaction) -> dict[str, tuple[str, Content]]:
    """Each card's game and set. The set that this channel's match began with comes first."""
    caller = caller_of(interaction)
    sets = [(name, game.content.shipped()) for name, game in GAMES.items()]
    with suppress(Refusal):
        async with interaction.client.referee.reading(caller) as dossier:
            sets.insert(0, (dossier.game.name, dossier.content))
    cards: dict[str, tuple[str, Content]] = {}
    for game, content in sets:
        for name in content.catalogue():
            cards.setdefault(name, (game, content))
    return cards


@completing
async def _names(interaction: Interaction, _typed: str) -> dict[str, str]:
    cards = await _cards(interaction)
    return {name: content.catalogue()[name].type_line for name, (_, content) in cards.items()}


@app_commands.command()
@app_commands.describe(name="The card's name")
@app_commands.autocomplete(name=_names)
@answered
async def card(interaction: Interaction, name: app_commands.Range[str, 1, 200]) -> None:
    """Look up any card."""
    cards = await _cards(interaction)
    found = name_among("card", name, cards)
    await reply.draw(interaction, reference.card, *cards[found], found)
