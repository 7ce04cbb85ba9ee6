"""The key along the foot of the board."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from renders.conquest import symbols
from renders.kit import arrows, badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path
from renders.kit.lettering import Style
from renders.kit.palette import ATTACK, DAMAGE, MUTED, NIGHT, TEXT, Colour
from renders.kit.sprites import Sprite, kept

_WORDS = Style(Face.BOLD, 21, MUTED)
_SIGN = 30
_ARROW = 55
_GAP = 7
_SWATCH_MARGIN = 4


class _Entry(NamedTuple):
    words: str
    sign: Callable[[Canvas, Box], None]
    sign_width: float = _SIGN

    @property
    def width(self) -> float:
        return self.sign_width + _GAP + _WORDS.width_of(self.words)


@kept
def draw(strip: Box, attacks_are_pending: bool) -> Sprite:
    entries = [
        _Entry("Firepower", badges.burst),
        _Entry("Resistance", badges.shield),
        _Entry("Range", partial(symbols.sight, colour=TEXT)),
        _Entry("Move", partial(symbols.chevrons, colour=TEXT)),
        _Entry("Counter", symbols.counter_strike),
        _Entry("Invader", _invader),
        _arrow("Moved", arrows.dotted_shaft, TEXT),
        _arrow("Declared", arrows.dotted_shaft, ATTACK)
        if attacks_are_pending
        else _arrow("Attacked", arrows.shaft, ATTACK),
    ]
    canvas, start = Canvas(strip.inset(-_GAP, _GAP), NIGHT), strip.mid_left
    spacing = (strip.width - sum(entry.width for entry in entries)) / (len(entries) - 1)
    for entry in entries:
        entry.sign(canvas, Align.LEFT.place(start, entry.sign_width, _SIGN))
        canvas.write(entry.words, start.moved(entry.sign_width + _GAP), _WORDS, Align.LEFT)
        start = start.moved(entry.width + spacing)
    return canvas.sprite


def _invader(canvas: Canvas, box: Box) -> None:
    canvas.fill(shapes.rounded(box.inset(0, _SWATCH_MARGIN), _GAP), DAMAGE)


def _arrow(words: str, shaft: Callable[[Canvas, Path, Colour], None], colour: Colour) -> _Entry:
    def sign(canvas: Canvas, box: Box) -> None:
        for part in (shaft, arrows.head):
            part(canvas, [box.mid_left, box.mid_right], colour)

    return _Entry(words, sign, _ARROW)
