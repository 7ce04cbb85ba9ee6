"""Which fate die the computer takes, and which table cards it pays for first."""

from games.conan.components import DieAction, Fate, TableCard
from games.conan.computer import court, intrigue, military, values
from games.conan.computer.context import Context, Judges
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


def _take_die(outlook: Context, take: TakeDie) -> float:
    """A die is worth the best thing that could be done with it."""
    board, deed = outlook.board, take.action
    if deed is DieAction.MILITARY:
        return military.military_action(outlook)
    if deed is DieAction.INTRIGUE:
        return intrigue.intrigue_action(outlook)
    conan = 0.0
    if board.die_for(deed) is Fate.COURT:
        if board.conan_player == outlook.seat:
            conan = _CONAN_ACTION
        elif board.quest.track:
            conan = values.gained(outlook, board.quest.track[0]) * (1 + _DIE_LEFT_TO_RIVALS)
    return court.court_action(outlook) + conan


def _ready(outlook: Context, ready: Ready) -> float:
    """A card is paid for on a turn when it could help, if the help is worth the gold."""
    card = outlook.box.cards[ready.card]
    assert isinstance(card, TableCard)
    in_hand = ready.card in outlook.hand.kingdom
    uses = (ready.card not in outlook.own.ready) + in_hand * outlook.ages_to_come * _LATER_USE
    gain = uses * len(card.effects) * _A_USE + values.gold(outlook, -card.cost)
    if gain <= 0:
        return NEVER
    deed = DieAction.INTRIGUE if card.when.contest == "intrigue" else DieAction.MILITARY
    pieces = outlook.own.emissaries if deed is DieAction.INTRIGUE else outlook.own.armies
    return _BEFORE_THE_DIE + gain if pieces and outlook.board.die_for(deed) else NEVER


JUDGES: Judges = {TakeDie: _take_die, Ready: _ready}
