"""The `normal` computer player. It gives each action a worth, and takes the best.

Worths are roughly in empire points, and doing nothing more is worth none. `war`, `statecraft` and
`questing` each judge their own verbs.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from games.conan.computer import questing, statecraft, war
from games.conan.verbs import Verb
from games.conan.view import ConanView

_JUDGES: dict[type[Verb], Callable[[ConanView, Any], float]] = {
    **war.JUDGES,
    **statecraft.JUDGES,
    **questing.JUDGES,
}
_WHIM = 0.05
"""Enough to vary its choice among actions of much the same worth."""


def choose(view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb:
    for expansion in view.board.expansions:
        if advice := expansion.advise(view, actions, rng):
            return advice

    def worth(action: Verb) -> float:
        judge = _JUDGES.get(type(action))
        return judge(view, action) + rng.uniform(0, _WHIM) if judge else 0

    return max(actions, key=worth)
