"""The `normal` computer player.

It remembers nothing and searches nothing. At each decision it tries its heuristics in the order of
a turn, and takes the first action that one of them finds worthwhile. `values` is the scale that
they all weigh on, and `abilities`, `targets`, `squares` and `forts` say what a card's text, an
enemy or a square is worth.
"""

from collections.abc import Callable, Sequence
from random import Random

from games.conquest.computer import (
    attacks,
    black_ops,
    hand,
    movement,
    population_and_cabinet,
    powers,
    spending,
)
from games.conquest.computer.context import Context
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView

__all__ = ["choose"]

_HEURISTICS: tuple[Callable[[Context], Verb | None], ...] = (
    population_and_cabinet.settle,
    population_and_cabinet.elect,
    population_and_cabinet.make_room,
    powers.raise_tax,
    spending.buy,
    population_and_cabinet.appoint,
    movement.take_aim,
    attacks.declare,
    attacks.fire,
    movement.take_ground,
    hand.cycle,
    hand.draw,
    black_ops.launch,
    hand.recover,
    black_ops.wait,
)


def choose(view: ConquestView, actions: Sequence[Verb], rng: Random) -> Verb:
    """Pick one of the legal actions. No heuristic covers the direction of play, so that is luck."""
    context = Context(view, actions, rng)
    for heuristic in _HEURISTICS:
        if action := heuristic(context):
            return action
    return rng.choice(actions)
