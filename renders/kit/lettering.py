"""Measures a line of text, fits it to a width and cuts its stencil."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PIL import Image, ImageDraw

from renders.kit.fonts import FREETYPE, Face, font
from renders.kit.palette import TEXT, Colour
from renders.kit.scripts import Run, clusters, runs
from renders.kit.sprites import Sprite, kept
from renders.kit.stencils import OPAQUE

_CAPITAL_HEIGHT = 0.72
_SMALLEST_SHARE = 0.66
"""How far text shrinks to fit before it is cut short."""
_THICKENING = {Face.CJK: 0.018}
"""Brings a face that ships in one light weight up to its neighbours, as a share of the size."""


class Style(NamedTuple):
    face: Face
    size: int
    colour: Colour = TEXT

    def coloured(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=round(size))

    def width_of(self, text: str) -> float:
        return _width(text, self.face, self.size)


def fitted(text: str, style: Style, width: float) -> tuple[str, Style]:
    """Shrink a line until it fits and, if that is not enough, end it with an ellipsis."""
    natural = style.width_of(text)
    if natural <= width:
        return text, style
    smallest = ceil(style.size * _SMALLEST_SHARE)
    style = style.sized(max(int(style.size * width / natural), smallest))
    while style.width_of(text) > width and style.size > smallest:
        style = style.sized(style.size - 1)
    return _cut_short(text, style, width), style


@lru_cache(maxsize=256)
def _cut_short(text: str, style: Style, width: float) -> str:
    remaining = clusters(text)
    while remaining and style.width_of(text) > width:
        remaining.pop()
        text = "".join(remaining).rstrip() + "…"
    return text


@lru_cache(maxsize=8192)
def _width(text: str, face: Face, size: int) -> float:
    return sum(_advance(run, size) for run in runs(text, face))


@lru_cache(maxsize=1024)
def _advance(run: Run, size: int) -> float:
    with FREETYPE:
        return font(run.face, size).getlength(run.text)


@kept
def stencil(text: str, face: Face, size: int) -> Sprite:
    """A line's stencil, to be put down at its left end, halfway up its capitals."""
    margin = size
    mask = Image.new("L", (ceil(_width(text, face, size)) + 2 * margin, 3 * margin))
    draw = ImageDraw.Draw(mask)
    x, baseline = float(margin), 2 * margin
    with FREETYPE:
        for run in runs(text, face):
            typeface, stroke = font(run.face, size), size * _THICKENING.get(run.face, 0)
            draw.text((x, baseline), run.text, OPAQUE, typeface, "ls", stroke_width=stroke)
            x += _advance(run, size)
    left, top, *_ = ink = mask.getbbox() or (0, 0, 1, 1)
    middle = baseline - round(size * _CAPITAL_HEIGHT / 2)
    return Sprite(mask.crop(ink), left - margin, top - middle)


@kept
def narrowed(text: str, face: Face, size: int, width: int) -> Sprite:
    """The same stencil, no wider than this."""
    line = stencil(text, face, size)
    squeezed = (max(1, min(width, line.image.width)), line.image.height)
    return line._replace(image=line.image.resize(squeezed, Image.Resampling.LANCZOS))
