"""One nation's two ranks, with its other areas behind and beside them."""

from games.conquest.field import COLUMNS, Rank
from renders.conquest.appearance import Symbol
from renders.kit.palette import Colour
from renders.print.mat import Mat, Zone

_RED, _OLIVE, _TEAL, _NAVY, _SLATE = map(
    Colour.of, ("#9C3A2A", "#5C6B2F", "#1F6B5C", "#34508C", "#4A4E5A")
)
_RANKS = ((Rank.FRONT, "battle-tank", _RED), (Rank.SECOND, "barracks", _OLIVE))
_SQUARES = (
    Zone(rank.label, icon, colour, row, column)
    for row, (rank, icon, colour) in enumerate(_RANKS)
    for column in range(1, len(COLUMNS) + 1)
)

MAT = Mat(
    across=2,
    down=2,
    zones=(
        *_SQUARES,
        Zone("Black Ops", Symbol.PLOT, _SLATE, 0, 0, note="Paid for, and face down"),
        Zone("Recovery", Symbol.SKULL, _SLATE, 0, 7, note="Face up"),
        Zone("Population", Symbol.CITIZEN, _SLATE, 1, 0, note="The stack, with its Advisors"),
        Zone("Military", "lee-enfield", _SLATE, 1, 7, note="The stack, with its Black Ops"),
        Zone("Population Center", Symbol.CENTER, _TEAL, 2, 0, 8, "Turn a card sideways to tax it"),
        Zone("Cabinet", Symbol.ADVISOR, _NAVY, 3, 0, 8, "Six seats"),
    ),
)
