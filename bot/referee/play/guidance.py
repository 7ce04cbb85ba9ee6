"""Help for someone at a panel: a guided game's lessons, and a warning before a slip."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from random import Random
from typing import Any

from bot.referee.errors import Refusal
from bot.referee.match.change import MatchChange
from bot.referee.match.loaded import LoadedMatch
from games import Table
from games.engine import Action, AnyGame, Prominence, Seat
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
    taken = _first_verb(actions)
    if worthwhile := worth_doing_before(loaded.table, seat, taken):
        raise LeftUndone(" ".join(loaded.game.guide.left_undone(worthwhile, taken)), actions)


def given_up_by(game: AnyGame, offered: Iterable[Action[Any, Any]], taken: str) -> list[str]:
    """The verbs on offer whose chance would go with taking this one, in the guide's order."""
    lessons = game.guide.about(_verbs(offered))
    return [verb for verb, lesson in lessons.items() if taken in lesson.lost_by]


def worth_doing_before(table: Table, seat: Seat, taken: str) -> set[str]:
    """What would be given up, less whatever the computer would pass over in the player's place.

    So a hopeless attack or a pointless purchase raises no question.
    """
    game, offered = table.game, table.actions(seat)
    at_stake = set(given_up_by(game, offered, taken))
    if not at_stake or taken not in _verbs(offered):
        return set()
    ways_on = {taken, *(each.verb for each in offered if each.prominence is Prominence.CLOSING)}
    view, worthwhile = table.view(seat), set[str]()
    while unjudged := at_stake - worthwhile:
        choices = [each for each in offered if each.verb in unjudged | ways_on]
        best = game.choose(view, choices, Random(table.turns)).verb
        if best not in unjudged:
            break
        worthwhile.add(best)
    return worthwhile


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
