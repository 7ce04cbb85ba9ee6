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
from games.conquest.opening import DrawOpening
from games.conquest.rules.black_ops import Launch
from games.conquest.rules.combat import Attack, Fire
from games.conquest.rules.deployment import Deploy, Entrench, Fortify, Muster
from games.conquest.rules.movement import Move
from games.conquest.rules.powers import Use
from games.conquest.rules.prep import Appoint, Dismiss, Elect, PlayPopulation, Plot
from games.conquest.rules.resolve import Cycle, End, Pass, Recover
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView

__all__ = ["choose"]

_HEURISTICS: tuple[tuple[set[type[Verb]], Callable[[Context], Verb | None]], ...] = (
    ({PlayPopulation}, population_and_cabinet.settle),
    ({Elect}, population_and_cabinet.elect),
    ({Dismiss}, population_and_cabinet.make_room),
    ({Use}, powers.raise_tax),
    ({Deploy, Muster, Fortify, Entrench, Plot, Use}, spending.buy),
    ({Appoint}, population_and_cabinet.appoint),
    ({Move}, movement.take_aim),
    ({Attack}, attacks.declare),
    ({Fire}, attacks.fire),
    ({Move}, movement.take_ground),
    ({Cycle}, hand.cycle),
    ({DrawOpening, End}, hand.draw),
    ({Launch}, black_ops.launch),
    ({Recover}, hand.recover),
    ({Pass}, black_ops.wait),
)
"""Each with the verbs that it chooses among."""


def choose(view: ConquestView, actions: Sequence[Verb], rng: Random) -> Verb:
    """Pick one of the legal actions. No heuristic covers the direction of play, so that is luck."""
    return first_worthwhile(Context(view, actions, rng))


def first_worthwhile(context: Context) -> Verb:
    for verbs, heuristic in _HEURISTICS:
        if not verbs.isdisjoint(context.offers) and (action := heuristic(context)):
            return action
    return context.any_action()
