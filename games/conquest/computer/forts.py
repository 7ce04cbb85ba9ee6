"""What a fort on a square would be good for."""

from games.conquest.cards import Category, Military
from games.conquest.computer import values
from games.conquest.computer.context import Context
from games.conquest.field import COLUMNS, PLACES, RANKS, Rank, Square

TURRET_TO_COME = 0.9
"""The share of a turret's worth that goes to the fort it is waiting for."""
OUT_OF_RANGE = 0.5
"""A turret in the Second Rank, against one in the Front."""
WALL = 0.5
"""For blocking a Front square, for each unit by which a rival outnumbers us."""
SEALED_COLUMN = 3.0
"""For a second fort in a column, which nobody can then occupy, for each column already lost."""
ON_THE_FLANK = 0.1
"""For each step from the middle, where a fort is less in our own army's way."""

_MIDDLE = (len(COLUMNS) - 1) / 2


def sites(context: Context) -> dict[Square, float]:
    """The worth of a new fort on each square of our territory."""
    figures, seat = context.view.figures, context.seat
    turret = TURRET_TO_COME * _waiting_turret(context)
    outnumbered = max(len(context.armies[each.seat]) for each in context.rivals)
    wall = WALL * max(outnumbered - len(context.army), 0)
    lost = max(len(context.columns_held(each.seat, seat)) for each in context.rivals)

    def seal(partner: Square) -> float:
        walled = partner in figures and figures[partner].category is Category.FORTIFICATION
        return SEALED_COLUMN * lost * walled

    by_square = {}
    for front, rear in zip(RANKS[seat, Rank.FRONT], RANKS[seat, Rank.SECOND], strict=True):
        flank = ON_THE_FLANK * abs(PLACES[front].column - _MIDDLE)
        by_square[front] = turret + wall + seal(rear) + flank
        by_square[rear] = OUT_OF_RANGE * turret + seal(front) + flank
    return by_square


def _waiting_turret(context: Context) -> float:
    """The worth of a turret in hand that has no bare fort to go on."""
    turrets = [
        context.modifiers.stats(card.name)
        for card in context.in_hand(Military)
        if card.unit.category is Category.FORTIFICATION
    ]
    bare_forts = sum(each.card is None for each in context.friends)
    return max(map(values.of_unit, turrets[bare_forts:]), default=0)
