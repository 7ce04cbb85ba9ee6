"""The legal actions that could come next in what a player is typing."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bot.referee.match.loaded import LoadedMatch
from bot.referee.play.moves import MOST_ACTIONS_AT_ONCE, calls_for_a_look
from games import IllegalAction
from games.engine import Action, View


class Suggestions(NamedTuple):
    view: View
    actions: list[Action[Any, Any]]
    names: list[str]


def suggest(loaded: LoadedMatch, user_id: int, first: Sequence[str] = ()) -> Suggestions:
    """Try the first actions on a copy that is never stored.

    Nothing is suggested past a roll or a reveal, since the list would give away its outcome.
    """
    loaded.check_in_play()
    table, seat = loaded.table, loaded.seat_of(user_id)
    nothing = Suggestions(table.view(seat), [], loaded.names)
    for typed in first[:MOST_ACTIONS_AT_ONCE]:
        try:
            table.apply(seat, typed)
        except IllegalAction:
            return nothing
        if calls_for_a_look(table):
            return nothing
    return Suggestions(table.view(seat), table.actions(seat), loaded.names)
