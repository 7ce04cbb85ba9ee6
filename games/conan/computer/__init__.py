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


def choose(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb:
    for expansion in view.board.expansions:
        if advice := expansion.advise(view, actions, rng):
            assert isinstance(advice, Verb)
            return advice
    context = Context(view, mood=rng.random())

    def worth(action: Verb) -> float:
        scorer = _SCORERS.get(type(action))
        return scorer(context, action) + rng.uniform(0, _NOISE) if scorer else 0

    return max((action for action in actions if not action.expansion), key=worth)
