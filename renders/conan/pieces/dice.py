"""The fate dice and the contest dice. A die that counts is ivory, and one that does not is dark."""

from typing import NamedTuple

from games.conan.components import Face, Fate
from renders.conan.appearance import BLOOD, BRONZE, INK, IVORY, MUTED, NIGHT, RAISED, RULE, Symbol
from renders.conan.pieces.figures import part
from renders.kit import badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.palette import Colour, Pen

_RADIUS, _THICKNESS, _RIM = 0.17, 0.06, 0.025
_WHOLE = Box(0.14, 0.14, 0.72, 0.72)
_UPPER = Box(0.09, 0.09, 0.52, 0.52)
_LOWER = Box(0.48, 0.48, 0.44, 0.44)
_DASH = Box(0.3, 0.46, 0.4, 0.08)
_SPEARHEAD = ((0.58, 0.6), (0.88, 0.73), (0.58, 0.86), (0.65, 0.73))
_DIM = MUTED.mixed(RAISED, 0.25)


class _Mark(NamedTuple):
    icon: str
    place: Box = _WHOLE
    colour: Colour = INK


_CONAN = _Mark(Symbol.CONAN, _LOWER, BLOOD)
_MARKS: dict[Fate | Face, tuple[_Mark, ...]] = {
    Fate.MILITARY: (_Mark(Symbol.WAR),),
    Fate.INTRIGUE: (_Mark(Symbol.INTRIGUE),),
    Fate.COURT: (_Mark(Symbol.HOME, _UPPER), _CONAN),
    Fate.EITHER: (_Mark(Symbol.WAR, _UPPER), _Mark(Symbol.INTRIGUE, _LOWER)),
    Fate.WILD: (_Mark(Symbol.WILD, colour=BLOOD),),
    Face.MISS: (),
    Face.AXE: (_Mark(Symbol.AXE),),
    Face.SHIELD: (_Mark(Symbol.SHIELD),),
    Face.ATTACKER_HIT: (_Mark(Symbol.SWORD),),
    Face.HIT: (_Mark(Symbol.SWORD),),
    Face.CONAN: (_Mark(Symbol.SWORD, _UPPER), _CONAN),
}


def draw(canvas: Canvas, box: Box, face: Fate | Face, *, lit: bool = True) -> None:
    _draw_body(canvas, box, lit)
    for mark in _MARKS[face]:
        canvas.icon(mark.icon, part(box, mark.place), mark.colour if lit else _DIM)
    if face is Face.MISS:
        canvas.fill(shapes.rectangle(part(box, _DASH)), INK if lit else _DIM)
    elif face is Face.ATTACKER_HIT:
        canvas.fill([box.at(*corner) for corner in _SPEARHEAD], BLOOD if lit else _DIM)


def draw_unrolled(canvas: Canvas, box: Box) -> None:
    _draw_body(canvas, box, lit=True)
    badges.numeral(canvas, "?", box, BRONZE)


def _draw_body(canvas: Canvas, box: Box, lit: bool) -> None:
    top, edge, side = (IVORY, BRONZE, BRONZE) if lit else (RAISED, RULE, NIGHT)
    radius = box.width * _RADIUS
    canvas.fill(shapes.rounded(box.moved(down=box.width * _THICKNESS), radius), side)
    canvas.fill(shapes.rounded(box, radius), top, Pen(edge, box.width * _RIM))
