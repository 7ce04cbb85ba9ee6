"""The few actions that are worth a search, out of the dozens on offer."""

from collections.abc import Sequence
from math import inf
from random import Random

from games.conquest import computer
from games.conquest.computer import spending
from games.conquest.computer.context import Context
from games.conquest.computer.movement import better_ground
from games.conquest.computer.spending import Purchase
from games.conquest.computer.squares import square_values
from games.conquest.evaluation import gambles, next_hand
from games.conquest.evaluation.units import deployable
from games.conquest.field import PLACES, Square
from games.conquest.model.state import Phase
from games.conquest.rules.black_ops import Launch
from games.conquest.rules.combat import Attack
from games.conquest.rules.deployment import Deploy
from games.conquest.rules.movement import Move
from games.conquest.rules.resolve import Cycle, End
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView

WORTH_A_SIDESTEP = 0.3


def candidates(view: ConquestView, actions: Sequence[Verb], rng: Random) -> list[Verb]:
    """Deployments, moves and targets are searched. Any other decision has one candidate."""
    context = Context(view, actions, rng)
    found = [usual := _by_heuristics(context)]
    if isinstance(usual, Deploy):
        found += _deployments(context, usual)
    elif usual.phase is not Phase.PREP:
        moves = context.offered(Move)
        context.offers.pop(Move, None)
        staying = _by_heuristics(context) if isinstance(usual, Move) else usual
        found += [staying, *_moves(context, moves, aiming=isinstance(staying, Attack))]
        if isinstance(staying, Attack):
            found += _attacks(context, staying)
    return list(dict.fromkeys(found))


def _by_heuristics(context: Context) -> Verb:
    if Launch in context.offers:
        if launch := gambles.launch(context):
            return launch
        del context.offers[Launch]
    usual = computer.first_worthwhile(context)
    if isinstance(usual, Cycle | End):
        return next_hand.cycle(context) or next_hand.draw(context) or usual
    return usual


def _deployments(context: Context, usual: Deploy) -> list[Verb]:
    """Other mobile units in its place, each on the square that `normal` likes best."""
    mobile = deployable(context.view.cards)
    if usual.card not in mobile:
        return []
    best: dict[str, Purchase] = {}
    for each in spending.deployments(context):
        if each.item in mobile and each.item != usual.card:
            best[each.item] = max(best.get(each.item, each), each, key=lambda it: it.value)
    return [each.action for each in best.values() if each.value > 0]


def _attacks(context: Context, usual: Attack) -> list[Attack]:
    """The same unit's other targets."""
    return [each for each in context.offered(Attack) if each.unit == usual.unit]


def _moves(context: Context, moves: list[Move], *, aiming: bool) -> list[Move]:
    """Range ignores columns, so each unit tries only its best square in each rank."""
    if not moves:
        return []
    squares, figures = square_values(context), context.view.figures
    best: dict[tuple[Square, int], tuple[float, Move]] = {}
    for move in moves:
        unit, row = figures[move.unit], PLACES[move.to].row
        if aiming and squares.shot(unit, move.to) <= squares.shot(unit, move.unit):
            continue
        gain = better_ground(context, squares, move)
        bar = WORTH_A_SIDESTEP if row == PLACES[move.unit].row else -inf
        if gain > best.get((move.unit, row), (bar,))[0]:
            best[move.unit, row] = gain, move
    return [move for _gain, move in best.values()]
