"""The key along the foot of a picture: signs, each with its meaning."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Self

from renders.kit import arrows
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path
from renders.kit.lettering import Style
from renders.kit.palette import MUTED, Colour

GAP = 7

_WORDS = Style(Face.BOLD, 21, MUTED)
_SIGN = 30
_ARROW = 55


class LegendEntry(NamedTuple):
    words: str
    sign: Callable[[Canvas, Box], None]
    sign_width: float = _SIGN

    @classmethod
    def arrow(
        cls, words: str, shaft: Callable[[Canvas, Path, Colour], None], colour: Colour
    ) -> Self:
        def sign(canvas: Canvas, box: Box) -> None:
            for part in (shaft, arrows.head):
                part(canvas, [box.mid_left, box.mid_right], colour)

        return cls(words, sign, _ARROW)

    @property
    def width(self) -> float:
        return self.sign_width + GAP + _WORDS.width_of(self.words)


Entry = LegendEntry
"""Its former name, which a game's artist may still import."""


def spread(canvas: Canvas, strip: Box, entries: Sequence[LegendEntry]) -> None:
    """Space entries evenly from one end of a strip to the other."""
    start = strip.mid_left
    spacing = (strip.width - sum(entry.width for entry in entries)) / max(len(entries) - 1, 1)
    for entry in entries:
        entry.sign(canvas, Align.LEFT.place(start, entry.sign_width, _SIGN))
        canvas.write(entry.words, start.moved(entry.sign_width + GAP), _WORDS, Align.LEFT)
        start = start.moved(entry.width + spacing)
