"""How one player's things are told from another's, by more than colour."""

from dataclasses import dataclass

from renders.kit import shapes, stencils, textures
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.palette import INK, TEXT, Colour
from renders.kit.shapes import Cut
from renders.kit.sprites import Sprite, kept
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
        if self.pattern is not textures.plain:
            weave = _weave(self.pattern, box, canvas.zoom)
            canvas.press(weave, self.fill.mixed(self.shade, _PATTERN_DEPTH))

    def crest(self, canvas: Canvas, box: Box) -> None:
        canvas.fill(self.cut(box, box.width * _CREST_CUT), self.fill)
        canvas.icon(self.emblem, box.scaled(_CREST_EMBLEM), self.ink)


@kept
def _weave(pattern: Pattern, box: Box, zoom: int) -> Sprite:
    return stencils.cut(pattern(box), zoom)


IVORY = Livery(
    emblem="eagle-emblem",
    cut=shapes.rounded,
    pattern=textures.plain,
    fill=Colour.of("#F0E8D4"),
    ink=INK,
    glow=Colour.of("#FFFBF0"),
    shade=Colour.of("#D5C9A8"),
    accent=Colour.of("#F0E8D4"),
    ground=Colour.of("#574C39"),
)
ROSE = Livery(
    emblem="stag-head",
    cut=shapes.notched,
    pattern=textures.dots,
    fill=Colour.of("#E3B5C4"),
    ink=INK,
    glow=Colour.of("#F7DEE6"),
    shade=Colour.of("#C98FA4"),
    accent=Colour.of("#EDBFCE"),
    ground=Colour.of("#4A2D39"),
)
GRAPHITE = Livery(
    emblem="bear-head",
    cut=shapes.square_cut,
    pattern=textures.checks,
    fill=Colour.of("#3B3F48"),
    ink=TEXT,
    glow=Colour.of("#5A606D"),
    shade=Colour.of("#23262C"),
    accent=Colour.of("#BCC3D1"),
    ground=Colour.of("#2A3340"),
)
