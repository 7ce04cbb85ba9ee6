"""/do"""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from discord import app_commands

from bot.client import Interaction
from bot.commands.completion import completing, value_of
from bot.interactions import reply
from bot.interactions.reply import answered, caller_of
from bot.referee.play import moves
from bot.referee.play.autocomplete import suggest
from bot.ui.typed_move_result import report
from games.engine.state import with_names

_LONGEST = 1000


def _split(typed: str) -> list[str]:
    return [part.strip() for part in value_of(typed).split(";")]


@completing
async def _legal_actions(interaction: Interaction, typed: str) -> dict[str, str]:
    caller = caller_of(interaction)
    first = [part for part in _split(typed)[:-1] if part]
    async with interaction.client.referee.reading(caller) as dossier:
        view, actions, names = suggest(dossier, caller.user_id, first)
    # The verbs take turns, so that one long list cannot crowd the others out.
    turns = zip_longest(*(list(each) for _, each in groupby(actions, type)))
    return {
        "; ".join([*first, str(action)]): with_names(action.caption(view).label, names)
        for turn in turns
        for action in turn
        if action
    }


async def take(interaction: Interaction, actions: Sequence[str], game: str | None = None) -> None:
    """Apply typed actions at once, and say what was done."""
    referee, caller = interaction.client.referee, caller_of(interaction)
    outcome = await referee.change(caller, moves.act, actions, game=game)
    await reply.say(interaction, report(outcome))


@app_commands.command()
@app_commands.describe(action="One action, or several split by ;")
@app_commands.autocomplete(action=_legal_actions)
@answered
async def do(interaction: Interaction, action: app_commands.Range[str, 1, _LONGEST]) -> None:
    """Take one or more actions by typing them."""
    await take(interaction, [part for part in _split(action) if part])
