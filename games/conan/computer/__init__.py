"""The `normal` computer player. It gives each action a worth, and takes the best.

Worths are roughly in empire points, and doing nothing more is worth none. `outlook`, `worth`,
`lands` and `assaults` put a price on things, and each other module judges its own verbs. An
expansion is asked first, and answers for the verbs that it adds.
"""

from collections.abc import Sequence
from random import Random

from games.conan.computer import bids, contests, court, crowning, fate, hero, intrigue, military
from games.conan.computer.context import Context, Judges
from games.conan.verbs import Verb
from games.conan.view import ConanView

_JUDGES: Judges = {
    **fate.JUDGES,
    **military.JUDGES,
    **contests.JUDGES,
    **intrigue.JUDGES,
    **court.JUDGES,
    **bids.JUDGES,
    **hero.JUDGES,
    **crowning.JUDGES,
}
_WHIM = 0.03
"""Enough to vary its choice among actions of much the same worth."""


def choose(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb:
    for expansion in view.board.expansions:
        if advice := expansion.advise(view, actions, rng):
            assert isinstance(advice, Verb)
            return advice
    outlook = Context(view, mood=rng.random())

    def worth(action: Verb) -> float:
        judge = _JUDGES.get(type(action))
        return judge(outlook, action) + rng.uniform(0, _WHIM) if judge else 0

    return max((action for action in actions if not action.expansion), key=worth)
