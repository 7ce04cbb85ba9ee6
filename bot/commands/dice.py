"""/dice"""

from discord import app_commands

from bot.client import Interaction
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee.history.replay import faces_rolled
from bot.referee.seating import lobby
from bot.ui import history

group = app_commands.Group(name="dice", description="Dice that anyone can check.")


@group.command()
@app_commands.describe(phrase="Anything that nobody could have guessed")
@answered
async def cut(interaction: Interaction, phrase: app_commands.Range[str, 1, 200]) -> None:
    """Mix a phrase of your own into the dice, before the match starts."""
    digest = await interaction.client.referee.change(caller_of(interaction), lobby.cut, phrase)
    await reply.say(
        interaction,
        f"Your cut is the SHA-256 of your phrase: `{digest}`\nThe first board will show it.",
    )


@group.command()
@answered
async def proof(interaction: Interaction) -> None:
    """See the commitment, the cuts and, once the match is over, the seed."""
    async with interaction.client.referee.reading(caller_of(interaction)) as dossier:
        sheet = history.proof(dossier)
    await reply.show(interaction, sheet)


@group.command()
@answered
async def luck(interaction: Interaction) -> None:
    """See each player's rolls in this match against what fair dice would give."""
    await reply.acknowledge(interaction)
    async with interaction.client.referee.reading(caller_of(interaction)) as dossier:
        faces = await faces_rolled(dossier)
    await reply.draw(interaction, history.luck, faces, dossier.names)
