"""What the computer does with its emissaries: alliances, breaking a rival's, and gold."""

from games.conan.components import Marker, Piece
from games.conan.computer import attack_values, province_values, values
from games.conan.computer.context import Context, Scorers, memoised
from games.conan.computer.values import NEVER
from games.conan.model import odds
from games.conan.rules.actions.intrigue import Collect, Intrigue, Send, closed_to_intrigue, reach
from games.conan.verbs import not_contestable

_CONQUEST_FORGONE = 0.2
"""An ally cannot be conquered. This is the share of its rating that an army nearby would win."""
_A_JOURNEY = 0.04
_AN_OPENING = 0.04
_LATER = 0.3
"""What an intrigue or a collection is worth while it is left for another action."""
_PREPARED = 0.09
"""What is gained by a journey towards a province that a later action could travel to anyway."""


@memoised
def _stake(context: Context, name: str) -> float:
    """What winning an intrigue would bring."""
    board = context.board
    province, holder = board[name], board.holder(name)
    if holder is not None:
        harm = province_values.to_holder(context, name) * province_values.rivalry(context, holder)
        return values.gold(context, province.rating) + harm
    within_reach = any(board.holder(each) == context.seat for each in province.adjacent)
    forgone = province.rating * _CONQUEST_FORGONE * context.future if within_reach else 0
    return province_values.to_win(context, name, Marker.TOWER) - forgone


@memoised
def _intrigue_in(context: Context, name: str, vacated: str | None) -> float:
    """An intrigue, by an emissary whose leaving a neighbouring province may cost it a die."""
    board, seat = context.board, context.seat
    if closed_to_intrigue(board, seat, name):
        return NEVER
    matchup = odds.approach(board, seat, name)
    if vacated:
        chance = Send(vacated, name).chance_on_arrival(board, seat)
    else:
        chance = odds.roll_chance(board, matchup)
    chance = attack_values.helped(chance, attack_values.help_in(context, matchup))
    return chance * _stake(context, name) - values.emissary(context)


@memoised
def _collection_in(context: Context, name: str) -> float:
    if not_contestable(context.board, context.seat, name):
        return NEVER
    return values.gold(context, context.board[name].rating) - values.emissary(context)


def _best_use(context: Context, origin: str, name: str) -> float:
    """The best that an emissary could do in a province, coming from another or already there."""
    board = context.board
    alone = context.own.emissaries.get(origin) == 1 and board.holder(origin) != context.seat
    vacated = origin if alone and origin in board[name].adjacent else None
    return max(_intrigue_in(context, name, vacated), _collection_in(context, name))


def _send(context: Context, send: Send) -> float:
    """A first journey is worth the action that follows it. A second only prepares one."""
    if send.destination in context.own.emissaries:
        return NEVER
    use = _best_use(context, send.origin, send.destination)
    given_up = max(0, _best_use(context, send.origin, send.origin)) * _LATER
    if context.board.turn.moves + 1 >= context.box.actions.journeys:
        return use * _PREPARED - given_up - _A_JOURNEY
    return use - given_up * _LATER - _A_JOURNEY


def new_emissary(context: Context, province: str) -> float:
    board = context.board
    openings = sum(
        not closed_to_intrigue(board, context.seat, it) for it in board[province].adjacent
    )
    return values.emissary(context) * (1 + openings * _AN_OPENING)


@memoised
def intrigue_action(context: Context) -> float:
    """The best use of an Intrigue action that has not begun."""
    board, seat = context.board, context.seat
    recruit = values.emissary(context) if board.reserve(seat, Piece.EMISSARY) else 0
    uses = (
        _best_use(context, post, there)
        for post in context.own.emissaries
        for there in (post, *reach(board, seat, post))
    )
    return max([recruit, *uses])


def _intrigue(context: Context, intrigue: Intrigue) -> float:
    return _intrigue_in(context, intrigue.province, None)


def _collect(context: Context, collect: Collect) -> float:
    return _collection_in(context, collect.province)


SCORERS: Scorers = {Send: _send, Intrigue: _intrigue, Collect: _collect}
