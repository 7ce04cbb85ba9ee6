"""Where the computer attacks, marches and recruits."""

from games.conan.components import Piece
from games.conan.computer import attack_values, intrigue, province_values, values
from games.conan.computer.context import Context, Judges, remembered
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


def _is_a_trickle(outlook: Context, origin: str, destination: str, units: int) -> bool:
    """An army moves as a whole, as far as there is room, or leaves a garrison."""
    room = min(outlook.board.room(outlook.seat, destination), outlook.box.limits.army)
    return units < min(outlook.own.armies[origin] - _GARRISON, room)


def _unguarded(outlook: Context, origin: str, leaving: int) -> float:
    """What is put at risk or given up when units leave a province."""
    army = outlook.own.armies[origin]
    if outlook.board.holder(origin) != outlook.seat:
        staying = attack_values.best_from(outlook, origin, army - leaving)
        return (attack_values.best_from(outlook, origin, army) - staying) * _LATER
    return province_values.guarded(outlook, origin, army) - province_values.guarded(
        outlook, origin, army - leaving
    )


def _attack(outlook: Context, attack: Attack) -> float:
    army = outlook.board.units(outlook.seat, attack.target)
    if attack.origin == attack.target:
        return attack_values.attack(outlook, attack.target, army)
    if _is_a_trickle(outlook, attack.origin, attack.target, attack.units):
        return NEVER
    cost = _unguarded(outlook, attack.origin, attack.units) + attack.units * _TIED_UP
    return attack_values.attack(outlook, attack.target, army + attack.units) - cost


def _sortie(outlook: Context, origin: str, units: int) -> float:
    """The best attack by a whole army, less what it leaves open."""
    best = attack_values.best_from(outlook, origin, units)
    if outlook.board.holder(origin) != outlook.seat:
        return best
    leaving = min(units, outlook.box.limits.army)
    risk = province_values.guarded(outlook, origin, units) - province_values.guarded(
        outlook, origin, units - leaving
    )
    return best - risk - leaving * _TIED_UP


@remembered
def _best_attack(outlook: Context) -> float:
    return max([0, *(_sortie(outlook, *army) for army in outlook.own.armies.items())])


def _march(outlook: Context, march: March) -> float:
    """A march is worth the attack that follows it, and what it does for later ones and defence."""
    board, origin, destination = outlook.board, march.origin, march.destination
    if _is_a_trickle(outlook, origin, destination, march.units):
        return NEVER
    army, there = outlook.own.armies[origin], board.units(outlook.seat, destination)
    joined = there + march.units
    guard = province_values.guarded(outlook, destination, joined) - province_values.guarded(
        outlook, destination, there
    )
    safety = guard - _unguarded(outlook, origin, march.units) - _WORTH_A_MARCH
    before = max(_sortie(outlook, origin, army), _sortie(outlook, destination, there), 0)
    left = _sortie(outlook, origin, army - march.units)
    after = _sortie(outlook, destination, joined)
    readiness = (max(after, left) - before) * outlook.future
    if board.turn.moves + 1 >= outlook.box.actions.marches:
        return safety + readiness * _LATER
    # An attack by another army can still follow, so a march that helps at all comes free.
    other = _best_attack(outlook) if before < _best_attack(outlook) else 0
    return safety + max(after, left, other + readiness * _ON_THE_WAY)


@remembered
def posting(outlook: Context, province: str, army: int) -> float:
    """What one more unit is worth in a friendly province that has so many."""
    most = outlook.box.limits.army
    attack = attack_values.opening(outlook, province) * _MASSING * (army % most + 1)
    guard = province_values.guarded(outlook, province, army + 1) - province_values.guarded(
        outlook, province, army
    )
    return values.unit(outlook) + attack * _LATER * outlook.future + guard


@remembered
def _postings(outlook: Context) -> dict[str, float]:
    board, seat = outlook.board, outlook.seat
    roomy = [each for each in board.friendly(seat) if board.room(seat, each)]
    return {each: posting(outlook, each, board.units(seat, each)) for each in roomy}


def _levy(outlook: Context, units: int) -> float:
    """Recruiting in so many different provinces."""
    units = min(units, outlook.board.reserve(outlook.seat, Piece.UNIT))
    return sum(sorted(_postings(outlook).values(), reverse=True)[:units])


def _recruit(outlook: Context, recruit: Recruit) -> float:
    levy = outlook.board.turn.levy
    assert levy
    if recruit.piece is Piece.EMISSARY:
        return intrigue.new_emissary(outlook, recruit.province)
    postings = _postings(outlook)
    if recruit.province not in postings:
        return NEVER
    if levy.spread and not levy.placed:
        return _levy(outlook, levy.left) + postings[recruit.province] - max(postings.values())
    return postings[recruit.province]


@remembered
def military_action(outlook: Context) -> float:
    """The best use of a Military action that has not begun."""
    board, seat = outlook.board, outlook.seat
    marches = (
        March(origin, haven, units)
        for origin, army in outlook.own.armies.items()
        for haven in roll_options.havens(board, seat, origin)
        if (units := min(army, board.room(seat, haven), outlook.box.limits.army))
    )
    recruits = _levy(outlook, outlook.box.actions.recruits)
    return max(recruits, _best_attack(outlook), *(_march(outlook, each) for each in marches))


JUDGES: Judges = {Attack: _attack, March: _march, Recruit: _recruit}
