"""One player's side of the table."""

from renders.adversaries.appearance import Symbol
from renders.kit.palette import Colour
from renders.print.mat import Mat, Zone

_RED, _PLUM, _OCHRE, _SLATE = map(Colour.of, ("#9C3A2A", "#5C3486", "#86621A", "#4A4E5A"))

MAT = Mat(
    across=2,
    down=1,
    zones=(
        Zone("Minions", "imp", _RED, 0, 0, 6, "Turn a card sideways to expend it"),
        Zone("Devices", Symbol.DEVICE, _SLATE, 0, 6, 2),
        Zone("Leader", "crowned-skull", _PLUM, 1, 0, note="Your Adversary or Hero"),
        Zone("Purse", "swap-bag", _OCHRE, 1, 1, note="Currency is kept"),
        Zone("Resources", "gold-mine", _OCHRE, 1, 2, 3, "Each arrives expended"),
        Zone("To buy", "gold-mine", _SLATE, 1, 5, note="One Resource a turn"),
        Zone("Deck", "hood", _SLATE, 1, 6, note="Never reshuffled"),
        Zone("Discard", Symbol.SKULL, _SLATE, 1, 7),
    ),
)
