"""The few actions that are worth a search, out of the dozens on offer."""

from collections.abc import Iterable, Sequence
from math import inf
from random import Random

from games.conquest import computer
from games.conquest.computer import spending
from games.conquest.computer.context import Context
from games.conquest.computer.movement import better_ground
from games.conquest.computer.spending import Purchase
from games.conquest.computer.squares import square_values
from games.conquest.evaluation import gambles, next_hand
from games.conquest.field import PLACES, Square
from games.conquest.model.state import Phase
from games.conquest.rules.black_ops import Launch
from games.conquest.rules.combat import Attack
from games.conquest.rules.deployment import Deploy, Entrench, Fortify, Muster
from games.conquest.rules.movement import Move
from games.conquest.rules.prep import Plot
from games.conquest.rules.resolve import Cycle, End
from games.conquest.verbs import Verb
from games.conquest.view import ConquestView
from games.engine.search.evaluation import Candidate

WORTH_A_SIDESTEP = 0.3


def candidates(view: ConquestView, actions: Sequence[Verb], rng: Random) -> list[Candidate]:
    """Recruits, moves and targets are searched. Any other decision has one candidate."""
    context = Context(view, [it for it in actions if not _turns_back(view, it)], rng)
    usual = _by_heuristics(context)
    found: list[Candidate] = [usual]
    if _may_recruit_instead(context, usual):
        found += _recruits(context)
    if usual.phase is not Phase.PREP:
        gains = {
            move: better_ground(context, square_values(context), move)
            for move in context.offered(Move)
        }
        context.offers.pop(Move, None)
        staying = _by_heuristics(context) if isinstance(usual, Move) else usual
        found += [staying, *_moves(gains), *_marches(context, gains)]
        if isinstance(staying, Attack):
            found += _attacks(context, staying)
    return list(dict.fromkeys(found))


def _turns_back(view: ConquestView, action: Verb) -> bool:
    """Two samples may favour two squares. Only a unit that has fired has a reason to return."""
    marks = view.marks
    if not isinstance(action, Move) or (marks.seat, marks.round) != (view.viewer, view.round):
        return False
    came = any((path[0], path[-1]) == (action.to, action.unit) for path in marks.paths)
    return came and all(each.attacker.square != action.unit for each in marks.clashes)


def _by_heuristics(context: Context) -> Verb:
    if Launch in context.offers:
        if launch := gambles.launch(context):
            return launch
        del context.offers[Launch]
    usual = computer.first_worthwhile(context)
    if isinstance(usual, Cycle | End):
        return next_hand.cycle(context) or next_hand.draw(context) or usual
    return usual


def _may_recruit_instead(context: Context, usual: Verb) -> bool:
    """The features would not see the worth of a structure or of a power."""
    if isinstance(usual, Deploy):
        return usual.card in context.view.cards.mobile
    return isinstance(usual, Muster | Plot | Fortify | Entrench) or usual.phase is not Phase.PREP


def _recruits(context: Context) -> list[Verb]:
    """Each mobile unit, on the square of each rank that `normal` likes best, and each muster."""
    view = context.view
    best: dict[tuple[str, int], Purchase] = {}
    for each in spending.deployments(context):
        if each.item in view.cards.mobile and isinstance(each.action, Deploy):
            key = (each.item, PLACES[each.action.square].row)
            best[key] = max(best.get(key, each), each, key=lambda it: it.value)
    musters = {it.card: it for it in context.offered(Muster) if it.square not in view.figures}
    return [*(each.action for each in best.values() if each.value > 0), *musters.values()]


def _attacks(context: Context, usual: Attack) -> list[Attack]:
    """The same unit's other targets."""
    return [each for each in context.offered(Attack) if each.unit == usual.unit]


def _moves(gains: dict[Move, float]) -> list[Move]:
    """Range ignores columns, so each unit tries only its best square in each rank."""
    best: dict[tuple[Square, int], tuple[float, Move]] = {}
    for move, gain in gains.items():
        row = PLACES[move.to].row
        bar = WORTH_A_SIDESTEP if row == PLACES[move.unit].row else -inf
        if gain > best.get((move.unit, row), (bar,))[0]:
            best[move.unit, row] = gain, move
    return [move for _gain, move in best.values()]


def _marches(context: Context, gains: dict[Move, float]) -> list[tuple[Move, ...]]:
    """Several units into one rank together, since one alone would draw all the fire."""
    by_rank: dict[int, list[Move]] = {}
    for move in sorted(gains, key=gains.__getitem__, reverse=True):
        if (row := PLACES[move.to].row) != PLACES[move.unit].row:
            by_rank.setdefault(row, []).append(move)
    firing = {each.unit for each in context.offered(Attack)}
    found: list[tuple[Move, ...]] = []
    for _row, into in sorted(by_rank.items()):
        everyone, idle = _together(into), _together(it for it in into if it.unit not in firing)
        found += [everyone, idle, everyone[:2], idle[:2]]
    return [march for march in found if len(march) > 1]


def _together(moves: Iterable[Move]) -> tuple[Move, ...]:
    """Each unit's first move to a square that no earlier one has taken."""
    chosen: list[Move] = []
    for move in moves:
        if all(move.unit != each.unit and move.to != each.to for each in chosen):
            chosen.append(move)
    return tuple(chosen)
