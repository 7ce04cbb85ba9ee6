"""What the computer does with its emissaries: alliances, breaking a rival's, and gold."""

from games.conan.components import Marker, Piece
from games.conan.computer import attack_values, province_values, values
from games.conan.computer.context import Context, Judges, remembered
from games.conan.computer.values import NEVER
from games.conan.model import odds
from games.conan.rules.actions.intrigue import Collect, Intrigue, Send, closed_to_intrigue, reach
from games.conan.verbs import not_contestable

_CONQUEST_FORGONE = 0.2
"""An ally cannot be conquered. This is the share of its rating that an army nearby would win."""
_A_JOURNEY = 0.04
_AN_OPENING = 0.04
_LATER = 0.3
"""What an errand is worth while it is left for another action."""
_PREPARED = 0.09
"""What is gained by a journey towards an errand that a later action could travel to anyway."""


@remembered
def _stake(outlook: Context, name: str) -> float:
    """What winning an intrigue would bring."""
    board = outlook.board
    province, holder = board[name], board.holder(name)
    if holder is not None:
        harm = province_values.to_holder(outlook, name) * province_values.spite(outlook, holder)
        return values.gold(outlook, province.rating) + harm
    within_reach = any(board.holder(each) == outlook.seat for each in province.adjacent)
    forgone = province.rating * _CONQUEST_FORGONE * outlook.future if within_reach else 0
    return province_values.to_win(outlook, name, Marker.TOWER) - forgone


@remembered
def _intrigue_in(outlook: Context, name: str, vacated: str | None) -> float:
    """An intrigue, by an emissary whose leaving a neighbouring province may cost it a die."""
    board, seat = outlook.board, outlook.seat
    if closed_to_intrigue(board, seat, name):
        return NEVER
    matchup = odds.approach(board, seat, name)
    if vacated:
        chance = Send(vacated, name).chance_on_arrival(board, seat)
    else:
        chance = odds.roll_chance(board, matchup)
    chance = attack_values.helped(chance, attack_values.help_in(outlook, matchup))
    return chance * _stake(outlook, name) - values.emissary(outlook)


@remembered
def _collection_in(outlook: Context, name: str) -> float:
    if not_contestable(outlook.board, outlook.seat, name):
        return NEVER
    return values.gold(outlook, outlook.board[name].rating) - values.emissary(outlook)


def _errand(outlook: Context, origin: str, name: str) -> float:
    """The best that an emissary could do in a province, coming from another or already there."""
    board = outlook.board
    alone = outlook.own.emissaries.get(origin) == 1 and board.holder(origin) != outlook.seat
    vacated = origin if alone and origin in board[name].adjacent else None
    return max(_intrigue_in(outlook, name, vacated), _collection_in(outlook, name))


def _send(outlook: Context, send: Send) -> float:
    """A first journey is worth the errand that follows it. A second only prepares one."""
    if send.destination in outlook.own.emissaries:
        return NEVER
    errand = _errand(outlook, send.origin, send.destination)
    given_up = max(0, _errand(outlook, send.origin, send.origin)) * _LATER
    if outlook.board.turn.moves + 1 >= outlook.box.actions.journeys:
        return errand * _PREPARED - given_up - _A_JOURNEY
    return errand - given_up * _LATER - _A_JOURNEY


def new_emissary(outlook: Context, province: str) -> float:
    board = outlook.board
    openings = sum(
        not closed_to_intrigue(board, outlook.seat, it) for it in board[province].adjacent
    )
    return values.emissary(outlook) * (1 + openings * _AN_OPENING)


@remembered
def intrigue_action(outlook: Context) -> float:
    """The best use of an Intrigue action that has not begun."""
    board, seat = outlook.board, outlook.seat
    recruit = values.emissary(outlook) if board.reserve(seat, Piece.EMISSARY) else 0
    errands = (
        _errand(outlook, post, there)
        for post in outlook.own.emissaries
        for there in (post, *reach(board, seat, post))
    )
    return max([recruit, *errands])


def _intrigue(outlook: Context, intrigue: Intrigue) -> float:
    return _intrigue_in(outlook, intrigue.province, None)


def _collect(outlook: Context, collect: Collect) -> float:
    return _collection_in(outlook, collect.province)


JUDGES: Judges = {Send: _send, Intrigue: _intrigue, Collect: _collect}
