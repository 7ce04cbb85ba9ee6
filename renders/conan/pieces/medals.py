"""Characters: a medal each, with a name on a sash and small signs pinned round it."""

from dataclasses import dataclass, replace
from typing import Self

from renders.conan.appearance import BLOOD, GOLD, INK, IVORY, NIGHT, Symbol
from renders.conan.pieces.figures import Figure, cut_out, part
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import Colour

# Measures are shares of a medal's height.
_FIELD, _ICON = 0.82, 0.63
_SASH_HEIGHT, _SASH_CORNER, _SASH_TEXT, _SASH_PADDING = 0.62, 0.14, 0.38, 0.14
_PIN_RIM, _PIN_FACE, _PIN_ICON = 0.94, 0.84, 0.68
"""These three are shares of a pin."""
_OVERHANG = 0.24
"""How far a pin stands out from the side of its medal."""
_STATE = Box(-_OVERHANG, -0.05, 0.48, 0.48)
_TAG = _STATE.moved(right=1)
_LOADS = (_TAG.moved(down=0.59), _STATE.moved(down=0.59))
_MEASURE = Style(Face.DISPLAY, 100)


@dataclass(frozen=True)
class Pin(Figure):
    """A flat disc that is small enough to be worn."""

    icon: str
    fill: Colour
    ink: Colour

    @classmethod
    def of(cls, livery: Livery) -> Self:
        return cls(livery.emblem, livery.fill, livery.ink)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(shapes.circle(box), NIGHT)
        canvas.fill(shapes.circle(box.scaled(_PIN_RIM)), IVORY)
        canvas.fill(shapes.circle(box.scaled(_PIN_FACE)), self.fill)
        canvas.icon(self.icon, box.scaled(_PIN_ICON), self.ink)


@dataclass(frozen=True)
class Medal(Figure):
    icon: str
    field: Colour
    ink: Colour
    rim: Colour = BLOOD
    sash: str = ""
    tag: Figure | None = None
    """Pinned at the top right: who leads it, or how strong it is."""
    state: Figure | None = None
    """Pinned at the top left: its condition, such as neutralised."""
    load: tuple[Figure, ...] = ()
    """Pinned below: what it carries."""

    @property
    def breadth(self) -> float:
        return self._before + 1 + self._after + self._sash_length

    @property
    def compact(self) -> Self:
        return replace(self, sash="")

    def outline(self, box: Box) -> Path:
        return shapes.circle(box)

    def sash_colours(self) -> tuple[Colour, Colour, Colour]:
        """The cloth, its trim and its lettering."""
        return self.rim, GOLD, IVORY

    def draw(self, canvas: Canvas, box: Box) -> None:
        disc = Box(box.left + box.height * self._before, box.top, box.height, box.height)
        if self.sash:
            self._draw_sash(canvas, box, disc)
        cut_out(canvas, self.outline(disc), box, self.rim, self.rim)
        canvas.fill(shapes.circle(disc.scaled(_FIELD)), self.field)
        canvas.icon(self.icon, disc.scaled(_ICON), self.ink)
        pins = ((self.tag, _TAG), (self.state, _STATE), *zip(self.load, _LOADS, strict=False))
        for pin, place in pins:
            if pin:
                pin.draw(canvas, part(disc, place))

    @property
    def _before(self) -> float:
        return _OVERHANG if self.state or self.load[1:] else 0

    @property
    def _after(self) -> float:
        return _OVERHANG if self.tag or self.load else 0

    @property
    def _sash_length(self) -> float:
        lettering = _MEASURE.width_of(self.sash) / _MEASURE.size * _SASH_TEXT
        return lettering + 2 * _SASH_PADDING if self.sash else 0

    def _draw_sash(self, canvas: Canvas, box: Box, disc: Box) -> None:
        band = Box.around(box.centre, box.width, box.height * _SASH_HEIGHT)
        _hidden, sash = band.cut_left(disc.centre.x - band.left)
        _pinned, words = band.cut_left(band.width - box.height * self._sash_length)
        cloth, trim, ink = self.sash_colours()
        cut_out(canvas, shapes.rounded(sash, box.height * _SASH_CORNER), box, cloth, trim)
        style = Style(Face.DISPLAY, round(box.height * _SASH_TEXT), ink)
        canvas.squeeze(self.sash, words.centre, style, words.width - box.height * _SASH_PADDING)


CONAN = Medal(Symbol.CONAN, GOLD, INK, sash="CONAN")
GOAL = Medal(Symbol.GOAL, IVORY, BLOOD, sash="GOAL")
