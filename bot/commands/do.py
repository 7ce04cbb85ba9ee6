"""/do"""

from collections.abc import Sequence
from itertools import groupby, zip_longest

from discord import app_commands

from bot.commands.completion import completing, value_of
from bot.interactions.answering import answered
from bot.interactions.request import Request
from bot.interactions.screens import Screens
from bot.referee.play import moves
from bot.referee.play.autocomplete import suggest
from bot.ui.typed_move_result import report
from games.engine.state import with_names

_LONGEST = 1000


def _split(typed: str) -> list[str]:
    return [part.strip() for part in value_of(typed).split(";")]


@completing
async def _legal_actions(request: Request, typed: str) -> dict[str, str]:
    caller = request.caller
    first = [part for part in _split(typed)[:-1] if part]
    async with request.referee.reading(caller) as loaded:
        view, actions, names = suggest(loaded, caller.user_id, first)
    # The verbs take turns, so that one long list cannot crowd the others out.
    turns = zip_longest(*(list(each) for _, each in groupby(actions, type)))
    return {
        "; ".join([*first, str(action)]): with_names(action.caption(view).label, names)
        for turn in turns
        for action in turn
        if action
    }


async def take(request: Request, actions: Sequence[str], game: str | None = None) -> None:
    """Apply typed actions at once, and say what was done."""
    outcome = await request.change(moves.apply_moves, actions, game=game)
    await Screens(request).say_and_lead_on(report(outcome), turn_over=not outcome.next)


@app_commands.command()
@app_commands.describe(action="One action, or several split by ;")
@app_commands.autocomplete(action=_legal_actions)
@answered
async def do(request: Request, action: app_commands.Range[str, 1, _LONGEST]) -> None:
    """Take one or more actions by typing them."""
    await take(request, [part for part in _split(action) if part])
