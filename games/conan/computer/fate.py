"""Which fate die the computer takes, and which table cards it pays for first."""

from games.conan.components import DieAction, Fate, TableCard
from games.conan.computer import court, intrigue, military, values
from games.conan.computer.context import Context, Scorers
from games.conan.computer.values import NEVER
from games.conan.rules.actions.court import Ready
from games.conan.turn import TakeDie

_CONAN_ACTION = 0.4
_DIE_LEFT_TO_RIVALS = 0.25
"""The share of a token's worth that lies in a rival's not having it."""
_BEFORE_THE_DIE = 100.0
_A_USE = 0.3
"""What each effect of a table card adds to a roll that matters."""
_LATER_USE = 0.7
"""A card on the table is refreshed for nothing at each age change."""


def _take_die(context: Context, take: TakeDie) -> float:
    """A die is worth the best thing that could be done with it."""
    board, action = context.board, take.action
    if action is DieAction.MILITARY:
        return military.military_action(context)
    if action is DieAction.INTRIGUE:
        return intrigue.intrigue_action(context)
    conan = 0.0
    if board.die_for(action) is Fate.COURT:
        if board.conan_player == context.seat:
            conan = _CONAN_ACTION
        elif board.quest.track:
            conan = values.gained(context, board.quest.track[0]) * (1 + _DIE_LEFT_TO_RIVALS)
    return court.court_action(context) + conan


def _ready(context: Context, ready: Ready) -> float:
    """A card is paid for on a turn when it could help, if the help is worth the gold."""
    card = context.box.cards[ready.card]
    assert isinstance(card, TableCard)
    in_hand = ready.card in context.hand.kingdom
    uses = (ready.card not in context.own.ready) + in_hand * context.ages_to_come * _LATER_USE
    gain = uses * len(card.effects) * _A_USE + values.gold(context, -card.cost)
    if gain <= 0:
        return NEVER
    action = DieAction.INTRIGUE if card.when.contest == "intrigue" else DieAction.MILITARY
    pieces = context.own.emissaries if action is DieAction.INTRIGUE else context.own.armies
    return _BEFORE_THE_DIE + gain if pieces and context.board.die_for(action) else NEVER


SCORERS: Scorers = {TakeDie: _take_die, Ready: _ready}
