"""Help for someone at a panel: a guided game's lessons, hints, and a word before a slip."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from bot.referee.caller import Caller, Decision
from bot.referee.decks import RANDOM_PICK
from bot.referee.errors import Refusal
from bot.referee.match.change import Sitting
from bot.referee.play import moves
from bot.referee.play.snapshot import Outlook
from bot.referee.seating import lobby
from games.engine import Action, AnyGame
from games.engine.guide import Lesson
from storage import Chair

_LESSONS_AT_ONCE = 2
"""More is a wall of text on a phone."""


class LeftUndone(Refusal):
    """The player is to be asked whether they meant it."""


def begin(sitting: Sitting, caller: Caller) -> None:
    """Start a new lobby as a guided game against the computer."""
    guide = sitting.game.guide
    own, other = guide.picks or (RANDOM_PICK, RANDOM_PICK)
    for option, word in guide.options.items():
        lobby.set_option(sitting, caller, option, word)
    lobby.pick(sitting, caller, own)
    lobby.add_computer(sitting, caller, choice=other)
    sitting.match.chairs[sitting.seat_of(caller.user_id)].taught = []
    lobby.start(sitting, caller)


def lessons_due(
    game: AnyGame, chair: Chair, offered: Iterable[Action[Any, Any]]
) -> dict[str, Lesson]:
    """In a guided game, the first few verbs on offer that have not been explained."""
    if chair.taught is None:
        return {}
    due = game.guide.about(_verbs(offered) - set(chair.taught))
    return dict(list(due.items())[:_LESSONS_AT_ONCE])


def act(
    sitting: Sitting, caller: Caller, actions: Sequence[str], decision: Decision, *, sure: bool
) -> moves.Outcome:
    """Take actions from a panel. A lesson stays until its verb is used or its chance has gone."""
    seat = moves.seat_in_play(sitting, caller, decision)
    game, table, chair = sitting.game, sitting.table, sitting.match.chairs[seat]
    offered, verb, turn = table.actions(seat), actions[0].partition(" ")[0], table.turns
    warnings = game.guide.left_undone(_verbs(offered), verb)
    if warnings and not sure and sitting.person(caller.user_id).warnings:
        raise LeftUndone(" ".join(warnings))

    outcome = moves.act(sitting, caller, actions, decision)
    if chair.taught is not None:
        open_still = _verbs(table.actions(seat)) - {verb} if table.turns == turn else set()
        shown = lessons_due(game, chair, offered)
        chair.taught += [each for each in shown if each not in open_still]
    return outcome


def may_hint(outlook: Outlook) -> bool:
    """Only against the computer, where no person is the worse for it."""
    people = [chair for chair in outlook.match.chairs if chair.level is None]
    return bool(outlook.actions) and len(people) == 1


def hint(outlook: Outlook) -> Action[Any, Any]:
    """What `normal` would do, knowing only what the player knows."""
    first, *others = outlook.actions
    rng = Random(outlook.decision.number)
    return outlook.game.choose(outlook.view, outlook.actions, rng) if others else first


def _verbs(actions: Iterable[Action[Any, Any]]) -> set[str]:
    return {action.verb for action in actions}
