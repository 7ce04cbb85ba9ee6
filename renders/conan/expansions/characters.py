"""What the two sides of an Action Contest look like, whichever expansion they come from."""

from dataclasses import dataclass, replace

from games.conan.model.dice import Throw
from renders.conan.appearance import FIRE, INK, IVORY, NIGHT
from renders.conan.pieces.figures import Figure
from renders.conan.pieces.medals import Medal
from renders.kit import badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box, Path
from renders.kit.palette import Colour, Pen

UNKNOWN = "cowled"
"""The icon of a character from a set that names others."""

_ASH, _SLATE = Colour.of("#B4B4B4"), Colour.of("#626468")
_RIM, _CORNER, _DIE, _NUMERAL = 0.08, 0.2, 0.86, 1.1
_SPIKES = 1.06


@dataclass(frozen=True)
class FoeDice(Figure):
    """A die that bears the number of dice that a foe rolls."""

    dice: int

    def draw(self, canvas: Canvas, box: Box) -> None:
        die = shapes.rounded(box.scaled(_DIE), box.width * _CORNER)
        canvas.fill(die, IVORY, Pen(NIGHT, box.width * _RIM))
        badges.numeral(canvas, str(self.dice), box.scaled(_NUMERAL), INK)


@dataclass(frozen=True)
class NeutralisedMark(Figure):
    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(shapes.circle(box.scaled(1 - _RIM)), FIRE, Pen(IVORY, box.width * _RIM))
        badges.numeral(canvas, "Z", box, IVORY)


@dataclass(frozen=True)
class FoeMedal(Medal):
    """A foe's medal is spiked, and its sash is dark so that Conan's stands out."""

    def outline(self, box: Box) -> Path:
        return shapes.burst(box.scaled(_SPIKES))

    def sash_colours(self) -> tuple[Colour, Colour, Colour]:
        return NIGHT, self.rim, IVORY


def neutralised(medal: Medal) -> Medal:
    return replace(medal, field=_ASH, ink=INK, rim=_SLATE, state=NeutralisedMark())


def members(side: Throw) -> tuple[str, ...]:
    """A party is named for those in it."""
    return tuple(side.name.split(" and "))
