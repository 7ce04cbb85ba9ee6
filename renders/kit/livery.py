"""How one player's things are told from another's, by more than colour."""

from dataclasses import dataclass

from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.palette import Colour
from renders.kit.shapes import Cut
from renders.kit.textures import Pattern

_PATTERN_DEPTH = 0.7
_CREST_CUT = 0.26
_CREST_EMBLEM = 0.68


@dataclass(frozen=True, slots=True)
class Livery:
    emblem: str
    cut: Cut
    pattern: Pattern
    fill: Colour
    ink: Colour
    """Reads on the fill, the glow and the shade."""
    glow: Colour
    shade: Colour
    accent: Colour
    """Reads on the night and on the ground."""
    ground: Colour

    def cover(self, canvas: Canvas, box: Box) -> None:
        """Paint a box in this livery's cloth. The pattern spills, so clip the canvas first."""
        canvas.block(box, self.fill)
        canvas.fill_all(self.pattern(box), self.fill.mixed(self.shade, _PATTERN_DEPTH))

    def crest(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(self.cut(box, box.width * _CREST_CUT), self.fill)
        canvas.icon(self.emblem, box.scaled(_CREST_EMBLEM), self.ink)
