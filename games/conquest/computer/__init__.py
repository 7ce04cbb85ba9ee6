"""The `normal` computer player.

It remembers nothing and searches nothing. At each decision it runs down its habits in the order of
a turn, and takes the first action that one of them thinks worthwhile. `worth` is the scale that
they all weigh on, and `abilities`, `targets`, `terrain` and `forts` say what a card's text, an
enemy or a square is worth.
"""

from collections.abc import Callable, Sequence
from random import Random

from games.conquest.computer import government, gunnery, hand, manoeuvre, plots, spending
from games.conquest.computer.situation import Situation
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView

__all__ = ["choose"]

_HABITS: tuple[Callable[[Situation], Verb | None], ...] = (
    government.settle,
    government.elect,
    government.make_room,
    spending.buy,
    government.appoint,
    manoeuvre.take_aim,
    gunnery.declare,
    gunnery.fire,
    manoeuvre.take_ground,
    hand.cycle,
    hand.draw,
    plots.launch,
    hand.recover,
    plots.wait,
)


def choose(view: ConquestView, actions: Sequence[Verb], rng: Random) -> Verb:
    """Pick one of the legal actions. What no habit cares about, the direction of play, is luck."""
    situation = Situation(view, actions, rng)
    for habit in _HABITS:
        if action := habit(situation):
            return action
    return rng.choice(actions)
