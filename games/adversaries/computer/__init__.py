"""The `normal` computer player.

It remembers nothing. In its own turn it tries its heuristics in the order of the phases, and takes
the first action that one of them finds worthwhile. `values` is the scale that they all weigh on. It
defends by the blows of a `Battle`, without what they set off, and plans attacks on `fast_board`.
"""

from collections.abc import Sequence
from random import Random

from games.adversaries.computer import attacks, defence, resources, spending
from games.adversaries.rules.attacks import Fight
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

__all__ = ["choose"]

_HEURISTICS = (resources.buy, resources.prefer, spending.spend, attacks.declare)


def choose(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb:
    if view.seat != view.active:
        return defence.intercept(view, actions)
    if view.joined:
        return Fight() if Fight() in actions else defence.divide(view, actions)
    for heuristic in _HEURISTICS:
        if action := heuristic(view, actions, rng):
            return action
    return spending.finish(view, actions)
