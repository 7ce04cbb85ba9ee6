"""The `normal` computer player.

It remembers nothing. In its own turn it runs down its habits in the order of the phases, and takes
the first action that one of them thinks worthwhile. `worth` is the scale that they all weigh on.
It defends by the forecast that a person is shown, and plans attacks on the quicker `sketch`.
"""

from collections.abc import Sequence
from random import Random

from games.adversaries.computer import attacks, defence, resources, spending
from games.adversaries.verbs import Verb
from games.adversaries.view import AdversariesView

__all__ = ["choose"]

_HABITS = (resources.buy, resources.prefer, spending.spend, attacks.declare)


def choose(view: AdversariesView, actions: Sequence[Verb], rng: Random) -> Verb:
    if view.seat != view.active:
        return defence.intercept(view, actions)
    if view.joined:
        return defence.divide(view, actions)
    for habit in _HABITS:
        if action := habit(view, actions, rng):
            return action
    return spending.finish(view, actions)
