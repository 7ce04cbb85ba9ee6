"""Help for someone at a panel: a guided game's lessons, and a warning before a slip."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from games.engine import Action, AnyGame, Seat
from games.engine.guide import Lesson
from storage import SeatHolder

_LESSONS_AT_ONCE = 2
"""More is a wall of text on a phone."""


class LeftUndone(Refusal):
    """The player is to be asked whether they meant it."""

    def __init__(self, warning: str, actions: Sequence[str]) -> None:
        super().__init__(warning)
        self.actions = actions


def lessons_due(
    game: AnyGame, holder: SeatHolder, offered: Iterable[Action[Any, Any]]
) -> dict[str, Lesson]:
    """In a guided game, the first few verbs on offer that have not been explained."""
    if holder.taught is None:
        return {}
    due = game.guide.about(_verbs(offered) - set(holder.taught))
    return dict(list(due.items())[:_LESSONS_AT_ONCE])


def check_nothing_left_undone(loaded: LoadedMatch, seat: Seat, actions: Sequence[str]) -> None:
    offered = _verbs(loaded.table.actions(seat))
    if warnings := loaded.game.guide.left_undone(offered, _first_verb(actions)):
        raise LeftUndone(" ".join(warnings), actions)


@contextmanager
def marking_lessons(change: MatchChange, seat: Seat, actions: Sequence[str]) -> Iterator[None]:
    """Spans a move. A lesson stays until its verb is used or its chance has gone."""
    table, holder = change.table, change.match.holders[seat]
    shown, turn = lessons_due(change.game, holder, table.actions(seat)), table.turns
    yield
    if holder.taught is not None:
        offered = _verbs(table.actions(seat)) if table.turns == turn else set()
        open_still = offered - {_first_verb(actions)}
        holder.taught += [each for each in shown if each not in open_still]


def _verbs(actions: Iterable[Action[Any, Any]]) -> set[str]:
    return {action.verb for action in actions}


def _first_verb(actions: Sequence[str]) -> str:
    return actions[0].partition(" ")[0]
