"""Where the computer attacks, marches and recruits."""

from games.conan.components import Piece
from games.conan.computer import attack_values, intrigue, province_values, values
from games.conan.computer.context import Context, Scorers, memoised
from games.conan.computer.values import NEVER
from games.conan.model import roll_options
from games.conan.rules.actions.military import Attack, March
from games.conan.rules.pieces import Recruit

_LATER = 0.5
"""What an attack is worth while it is only made possible."""
_ON_THE_WAY = 0.25
"""The same, for a march that is made before another army attacks."""
_TIED_UP = 0.04
"""Each unit in an attack is one that is not free for another."""
_MASSING = 0.03
"""For each unit that a recruit joins: one large army does more than two small ones."""
_WORTH_A_MARCH = 0.05
_GARRISON = 1


def _splits_army(context: Context, origin: str, destination: str, units: int) -> bool:
    """An army moves as a whole, as far as there is room, or leaves a garrison."""
    room = min(context.board.room(context.seat, destination), context.box.limits.army)
    return units < min(context.own.armies[origin] - _GARRISON, room)


def _unguarded(context: Context, origin: str, leaving: int) -> float:
    """What is put at risk or given up when units leave a province."""
    army = context.own.armies[origin]
    if context.board.holder(origin) != context.seat:
        staying = attack_values.best_from(context, origin, army - leaving)
        return (attack_values.best_from(context, origin, army) - staying) * _LATER
    return province_values.guarded(context, origin, army) - province_values.guarded(
        context, origin, army - leaving
    )


def _attack(context: Context, attack: Attack) -> float:
    army = context.board.units(context.seat, attack.target)
    if attack.origin == attack.target:
        return attack_values.attack(context, attack.target, army)
    if _splits_army(context, attack.origin, attack.target, attack.units):
        return NEVER
    cost = _unguarded(context, attack.origin, attack.units) + attack.units * _TIED_UP
    return attack_values.attack(context, attack.target, army + attack.units) - cost


def _best_attack_from(context: Context, origin: str, units: int) -> float:
    """The best attack by a whole army, less what it leaves open."""
    best = attack_values.best_from(context, origin, units)
    if context.board.holder(origin) != context.seat:
        return best
    leaving = min(units, context.box.limits.army)
    risk = province_values.guarded(context, origin, units) - province_values.guarded(
        context, origin, units - leaving
    )
    return best - risk - leaving * _TIED_UP


@memoised
def _best_attack(context: Context) -> float:
    return max([0, *(_best_attack_from(context, *army) for army in context.own.armies.items())])


def _march(context: Context, march: March) -> float:
    """A march is worth the attack that follows it, and what it does for later ones and defence."""
    board, origin, destination = context.board, march.origin, march.destination
    if _splits_army(context, origin, destination, march.units):
        return NEVER
    army, there = context.own.armies[origin], board.units(context.seat, destination)
    joined = there + march.units
    guard = province_values.guarded(context, destination, joined) - province_values.guarded(
        context, destination, there
    )
    safety = guard - _unguarded(context, origin, march.units) - _WORTH_A_MARCH
    before = max(
        _best_attack_from(context, origin, army), _best_attack_from(context, destination, there), 0
    )
    left = _best_attack_from(context, origin, army - march.units)
    after = _best_attack_from(context, destination, joined)
    readiness = (max(after, left) - before) * context.future
    if board.turn.moves + 1 >= context.box.actions.marches:
        return safety + readiness * _LATER
    # An attack by another army can still follow, so a march that helps at all comes free.
    other = _best_attack(context) if before < _best_attack(context) else 0
    return safety + max(after, left, other + readiness * _ON_THE_WAY)


@memoised
def posting(context: Context, province: str, army: int) -> float:
    """What one more unit is worth in a friendly province that has so many."""
    most = context.box.limits.army
    attack = attack_values.opening(context, province) * _MASSING * (army % most + 1)
    guard = province_values.guarded(context, province, army + 1) - province_values.guarded(
        context, province, army
    )
    return values.unit(context) + attack * _LATER * context.future + guard


@memoised
def _postings(context: Context) -> dict[str, float]:
    board, seat = context.board, context.seat
    roomy = [each for each in board.friendly(seat) if board.room(seat, each)]
    return {each: posting(context, each, board.units(seat, each)) for each in roomy}


def _levy(context: Context, units: int) -> float:
    """Recruiting in so many different provinces."""
    units = min(units, context.board.reserve(context.seat, Piece.UNIT))
    return sum(sorted(_postings(context).values(), reverse=True)[:units])


def _recruit(context: Context, recruit: Recruit) -> float:
    levy = context.board.turn.levy
    assert levy
    if recruit.piece is Piece.EMISSARY:
        return intrigue.new_emissary(context, recruit.province)
    postings = _postings(context)
    if recruit.province not in postings:
        return NEVER
    if levy.spread and not levy.placed:
        return _levy(context, levy.left) + postings[recruit.province] - max(postings.values())
    return postings[recruit.province]


@memoised
def military_action(context: Context) -> float:
    """The best use of a Military action that has not begun."""
    board, seat = context.board, context.seat
    marches = (
        March(origin, haven, units)
        for origin, army in context.own.armies.items()
        for haven in roll_options.havens(board, seat, origin)
        if (units := min(army, board.room(seat, haven), context.box.limits.army))
    )
    recruits = _levy(context, context.box.actions.recruits)
    return max(recruits, _best_attack(context), *(_march(context, each) for each in marches))


SCORERS: Scorers = {Attack: _attack, March: _march, Recruit: _recruit}
