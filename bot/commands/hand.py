"""/hand"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee import Refusal
from bot.ui import lookups


@app_commands.command()
@answered
async def hand(interaction: Interaction) -> None:
    """See the cards that only you know."""
    await reply.acknowledge(interaction)
    outlook = await interaction.client.referee.outlook(caller_of(interaction))
    if outlook.view.viewer is None:
        raise Refusal("You have no seat in this match, and so no hand. You can watch with /board.")
    await reply.draw(interaction, lookups.hand, outlook)
