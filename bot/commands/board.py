"""/board"""

from discord import app_commands

from bot.client import Interaction
from bot.commands.completion import completing, name_among
from bot.interactions import reply, screens
from bot.interactions.reply import answered, caller_of
from bot.referee import Refusal
from bot.ui import lookups


@completing
async def _places(interaction: Interaction, _typed: str) -> dict[str, str]:
    async with interaction.client.referee.reading(caller_of(interaction)) as dossier:
        return dict.fromkeys(sorted(dossier.table.view(None).places()), "")


@app_commands.command()
@app_commands.describe(place="One province to see close up, in a game with a map")
@app_commands.autocomplete(place=_places)
@answered
async def board(interaction: Interaction, place: app_commands.Range[str, 1, 200] = "") -> None:
    """See the board of this channel's match."""
    if not place:
        await screens.show_board(interaction)
        return
    await reply.acknowledge(interaction)
    outlook = await interaction.client.referee.outlook(caller_of(interaction))
    places = outlook.view.places()
    if not places:
        raise Refusal(f"{outlook.game.title} has no map. Use /board by itself.")
    await reply.draw(interaction, lookups.place, outlook, name_among("place", place, places))
