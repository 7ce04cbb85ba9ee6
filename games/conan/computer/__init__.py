"""The `normal` computer player. It gives each action a worth, and takes the best.

Worths are roughly in empire points, and doing nothing more is worth none. `context`, `values`,
`province_values` and `attack_values` put a price on things, and each other module scores its own
verbs. An expansion is asked first, and answers for the verbs that it adds.
"""

from collections.abc import Sequence
from random import Random

from games.conan.computer import bids, contests, court, crowning, fate, hero, intrigue, military
from games.conan.computer.context import Context, Scorers
from games.conan.verbs import Verb
from games.conan.view import ConanView

_SCORERS: Scorers = {
    **fate.SCORERS,
    **military.SCORERS,
    **contests.SCORERS,
    **intrigue.SCORERS,
    **court.SCORERS,
    **bids.SCORERS,
    **hero.SCORERS,
    **crowning.SCORERS,
}
_NOISE = 0.03
"""Enough to vary its choice among actions of much the same worth."""
_SHORTLIST = 4
_OUT_OF_THE_RUNNING = 2.0
"""An action that is worth so much less than the best is not searched."""


def choose(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb:
    if advice := _advice(view, actions, rng):
        return advice
    worths = _worths(view, actions, rng)
    return max(worths, key=worths.__getitem__)


def shortlist(view: ConanView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
    """Its choice, and then the few that it likes next."""
    advice, worths = _advice(view, actions, rng), _worths(view, actions, rng)
    ranked = sorted(worths, key=worths.__getitem__, reverse=True)[:_SHORTLIST]
    close = [it for it in ranked if worths[it] > worths[ranked[0]] - _OUT_OF_THE_RUNNING]
    return list(dict.fromkeys([advice, *close] if advice else close))


def _advice(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb | None:
    for expansion in view.board.expansions:
        if advice := expansion.advise(view, actions, rng):
            assert isinstance(advice, Verb)
            return advice
    return None


def _worths(view: ConanView, actions: Sequence[Verb], rng: Random) -> dict[Verb, float]:
    context = Context(view, mood=rng.random())

    def worth(action: Verb) -> float:
        scorer = _SCORERS.get(type(action))
        return scorer(context, action) + rng.uniform(0, _NOISE) if scorer else 0

    return {action: worth(action) for action in actions if not action.expansion}
