"""What a province is worth to win, to keep, and to take from a rival."""

from functools import cache

from games.conan.components import Marker, Objective
from games.conan.components.cards import Lands
from games.conan.computer import values
from games.conan.computer.context import Context, memoised
from games.conan.model.objectives import progress, qualifies
from games.engine import Seat

_FOOTHOLD = 0.3
"""A province as a base for armies and emissaries."""
_SECOND_FOOTHOLD = 0.4
"""More for the first, which lets a Military action recruit in two places."""
_SURE_TO_COME = 0.06
"""For each turn left in the age, the chance of meeting an objective some other way."""
_LEAST_URGENCY = 0.6
_TURNS_A_PROVINCE = 2.0
_SPARE = 0.1
"""The share of an objective that a province is worth when there are enough without it."""
_CITY_FOUNDED = 0.6
_RETAKEN = 0.45
"""How often a province is lost again, if it lies beside a rival's home or full army."""
_SPITE_FOR_LEADER = 1.8
_PUNISHED = 0.4
"""How often a rival attacks a province that it could take."""
_GARRISON_EDGE = 1.6
"""How much one more die on either side changes the odds of a siege."""


@memoised
def _progress(context: Context, seat: Seat, name: str) -> int:
    return progress(context.board, seat, context.box.objectives[name])


@cache
def _whatever_marker(lands: Lands) -> Lands:
    return lands.model_copy(update={"markers": ()})


def _counts(context: Context, seat: Seat, name: str, marker: Marker, objective: Objective) -> bool:
    """Whether this marker in this province is one more of what an objective counts."""
    board = context.board
    if objective.counts == "regions":
        others = (each for each in board.marked(seat) if each != name)
        return all(board[each].region is not board[name].region for each in others)
    if objective.counts != "provinces":
        return False
    lands = objective.where
    if not lands.markers:
        return qualifies(board, seat, name, lands)
    return marker in lands.markers and qualifies(board, seat, name, _whatever_marker(lands))


def _share(context: Context, missing: int) -> float:
    """The share of an objective that one province brings, when so many are missing."""
    turns = context.turns_in_age
    if missing <= 0:
        return _SPARE if missing == 0 else 0
    if missing == 1:
        return max(_LEAST_URGENCY, 1 - turns * _SURE_TO_COME)
    return min(1, turns / (_TURNS_A_PROVINCE * missing)) / missing


def for_objectives(context: Context, seat: Seat, name: str, marker: Marker) -> float:
    """What a marker does for a player's objectives, whether it is there yet or not."""
    board, total = context.board, 0.0
    standing = board.holder(name) == seat and board.marker(name) is marker
    for objective in context.objectives:
        if _counts(context, seat, name, marker, objective):
            without = _progress(context, seat, objective.name) - standing
            total += objective.points * _share(context, (objective.at_least or without) - without)
    return total


def _yield(context: Context, name: str, marker: Marker) -> float:
    """What a marker brings at the age changes to come."""
    ages, later = context.box.ages, context.ages_to_come
    if marker is Marker.TOWER:
        return later * ages.tower_gold * values.GOLD
    levies = later * ages.free_units * values.UNIT
    if marker is Marker.CITY:
        return levies + later * ages.city_gold * values.GOLD
    can_grow = later and not context.board[name].savage
    return levies + (ages.city_points * _CITY_FOUNDED if can_grow else 0)


def _chance_to_hold(context: Context, name: str) -> float:
    """The chance of still holding a new province when the age ends."""
    board = context.board
    at_the_gates = any(board.realms[each].home in board[name].adjacent for each in context.rivals)
    army = context.box.limits.army
    danger = 1 if at_the_gates else _threat(context, name) / army
    return 1 - _RETAKEN * danger * min(1, context.turns_in_age / _TURNS_A_PROVINCE)


@memoised
def to_win(context: Context, name: str, marker: Marker) -> float:
    """Placing a fort or a tower, with the points or the gold that come with it."""
    board, seat = context.board, context.seat
    rating = board[name].rating
    base = _FOOTHOLD + (0 if board.marked(seat) else _SECOND_FOOTHOLD)
    lasting = _yield(context, name, marker) + base * context.future
    if marker is Marker.TOWER:
        last_income = 0 if context.ages_to_come else context.box.ages.tower_gold
        reward = values.gold(context, rating + last_income)
    else:
        reward = rating
    return reward + (lasting + for_objectives(context, seat, name, marker)) * _chance_to_hold(
        context, name
    )


@memoised
def to_holder(context: Context, name: str) -> float:
    """What its holder would lose with a province."""
    holding = context.board.holdings.get(name)
    if not holding:
        return 0
    lasting = _yield(context, name, holding.marker) + _FOOTHOLD * context.future
    return lasting + for_objectives(context, holding.seat, name, holding.marker)


@memoised
def rivalry(context: Context, rival: Seat | None) -> float:
    """How much of a rival's loss is the computer's gain: all of it in a duel."""
    if rival is None:
        return 0
    realms = context.board.realms
    leads = realms[rival].points == max(realms[each].points for each in context.rivals)
    return min(1, (_SPITE_FOR_LEADER if leads else 1) / len(context.rivals))


@memoised
def _threat(context: Context, name: str) -> int:
    """The largest army that could attack a province from where it stands."""
    board = context.board
    beside = ((board.holder(each), each) for each in board[name].adjacent)
    armies = [
        board.units(seat, each)
        for seat, each in beside
        if seat is not None and seat != context.seat
    ]
    return min(max(armies, default=0), context.box.limits.army)


@memoised
def guarded(context: Context, name: str, units: int) -> float:
    """What a garrison of this size saves of one of the computer's provinces."""
    board = context.board
    marker = board.marker(name)
    if marker is None or board.holder(name) != context.seat:
        return 0
    city = 0.0
    if units and marker is Marker.FORT and context.ages_to_come and not board[name].savage:
        city = context.box.ages.city_points * _CITY_FOUNDED / (1 + context.turns_in_age)
    if not (threat := _threat(context, name)):
        return city
    walls = max(board[name].rating, units) + (marker is Marker.CITY)
    resistance = _GARRISON_EDGE ** (walls + units - threat - 1)
    return city + _PUNISHED * to_holder(context, name) * resistance / (1 + resistance)
