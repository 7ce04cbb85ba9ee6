"""The map as it is printed: sea, land and borders, with nothing on it that a game changes."""

from functools import lru_cache
from io import BytesIO
from math import ceil, tau
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from renders.conan.appearance import INK, IVORY, LANDS, Symbol
from renders.conan.map import scenery
from renders.conan.map.frame import BORDER, FRONTIER, Frame, bounds_of
from renders.kit import badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import Colour, Pen
from renders.kit.sprites import Sprite, kept
from renders.kit.stencils import OPAQUE

_DEEP = Colour.of("#35677A")
_SHALLOW = Colour.of("#8FC0BC")
_FOAM = Colour.of("#D5E8E2")
_STAIN = Colour.of("#7A5420")

_SHELF = 26
"""How far from the shore the shallows fade."""
_RIPPLES = ((98, 5), (68, 4), (42, 3), (22, 2))
"""Each is a depth of the shallows, and how far on either side of it the line spreads."""
_RIPPLE_OPACITY = 0.3
_STAIN_REACH = 12
_STAIN_OPACITY = 0.5
_MOTTLES = ((70, 0.07), (14, 0.04))
"""The size and opacity of the blotches in the paper."""

_SEA_NAME = Style(Face.DISPLAY, 33, _FOAM)
_SEA_NAME_SHARE = 0.5
_SEA_LEADING = 1.25
_LOW_WATER = 80
"""A sea's name that lies this near the foot of the sheet is set on one line."""
_SEA_ICONS = (
    (Symbol.SHIP, Box(40, 890, 76, 76)),
    (Symbol.SHIP, Box(1604, 452, 56, 56)),
    (Symbol.SERPENT, Box(1672, 1356, 80, 80)),
)
_SEA_ICON_FADE = 0.3
_KEY = Point(84, 1182)
_KEY_PITCH = 40
_KEY_NAME = Style(Face.DISPLAY, 22, INK)
_ROSE = Box.around(Point(104, 1462), 140)
_ROSE_RING = 0.6
_ROSE_WAIST = 0.075
_ROSE_POINTS = 8
_ROSE_LESSER = 0.6
_NORTH_LIFT = 18
_HAIRLINE = 1.5

_CLOSE_UPS_KEPT, _QUALITY = 64, 93


@kept
def draw(frame: Frame) -> Sprite:
    if frame.scale == 1:
        return _paint(frame)
    return Sprite(Image.open(BytesIO(_close_up(frame))).convert("RGB"))


@lru_cache(maxsize=_CLOSE_UPS_KEPT)
def _close_up(frame: Frame) -> bytes:
    """As a JPEG, finer than the one that is sent, so that there is room for every province."""
    _paint(frame).image.save(file := BytesIO(), "jpeg", quality=_QUALITY, subsampling="4:4:4")
    return file.getvalue()


def _paint(frame: Frame) -> Sprite:
    canvas = Canvas(frame.page, _DEEP)
    provinces = frame.provinces(frame.page)
    land, borders = _silhouettes(frame, provinces, canvas.image.size)
    _draw_shallows(canvas, frame, land)
    if frame.scale == 1:
        _decorate_sea(canvas, frame)
    for name in provinces:
        canvas.press(frame.land(name), LANDS[frame.content.provinces[name].region])
        scenery.draw(canvas, frame, name)
    stain = borders.filter(ImageFilter.GaussianBlur(_STAIN_REACH * frame.scale))
    canvas.press(Sprite(ImageChops.multiply(stain, land)), _STAIN, opacity=_STAIN_OPACITY)
    for size, opacity in _MOTTLES:
        canvas.press(_mottle(canvas.image.size, size * frame.scale), INK, opacity=opacity)
    _draw_borders(canvas, frame, provinces)
    return canvas.sprite


def _silhouettes(
    frame: Frame, provinces: list[str], size: tuple[int, int]
) -> tuple[Image.Image, Image.Image]:
    """All the land and all the borders, roughly, since both are only for blurring."""
    land, borders = Image.new("L", size), Image.new("L", size)
    for outline in map(frame.outline, provinces):
        ImageDraw.Draw(land).polygon(outline, OPAQUE)
        width = round(_STAIN_REACH * frame.scale)
        ImageDraw.Draw(borders).line(shapes.closed(outline), OPAQUE, width)
    return land, borders


def _draw_shallows(canvas: Canvas, frame: Frame, land: Image.Image) -> None:
    def ripple(level: int) -> float:
        return OPAQUE * max(0, *(1 - abs(level - depth) / spread for depth, spread in _RIPPLES))

    shelf = land.filter(ImageFilter.GaussianBlur(_SHELF * frame.scale))
    canvas.press(Sprite(ImageChops.add(shelf, shelf)), _SHALLOW)
    canvas.press(Sprite(shelf.point(ripple)), _FOAM, opacity=_RIPPLE_OPACITY)


def _mottle(size: tuple[int, int], blotch: float) -> Sprite:
    across, down = (ceil(side / blotch) for side in size)
    noise = Image.frombytes("L", (across, down), Random(across).randbytes(across * down))
    return Sprite(noise.resize(size, Image.Resampling.BICUBIC))


def _draw_borders(canvas: Canvas, frame: Frame, provinces: list[str]) -> None:
    for name in provinces:
        canvas.press(frame.border(name), INK)
    for colour, width in ((INK, FRONTIER), (IVORY, BORDER)):
        for name in provinces:
            canvas.trace(frame.frontiers(name), Pen(colour, width * frame.scale))


def _decorate_sea(canvas: Canvas, frame: Frame) -> None:
    """This goes under the land, so a redrawn coast covers whatever it has no room for."""
    for sea in frame.content.seas.values():
        at = frame.place(sea.anchor)
        lines = [sea.label] if frame.page.bottom - at.y < _LOW_WATER else sea.label.split()
        room = bounds_of(sea).width * _SEA_NAME_SHARE
        style = _SEA_NAME.sized(_SEA_NAME.size * min(1, room / max(map(_SEA_NAME.width_of, lines))))
        for index, line in enumerate(lines):
            canvas.write(line, at.moved(down=style.size * _SEA_LEADING * index), style)
    for icon, box in _SEA_ICONS:
        canvas.icon(icon, box, _FOAM.mixed(_DEEP, _SEA_ICON_FADE))
    for index, (region, colour) in enumerate(LANDS.items()):
        at = _KEY.moved(down=index * _KEY_PITCH)
        badges.tag(canvas, region, at, _KEY_NAME, colour, rim=Pen(INK, _HAIRLINE))
    _draw_compass_rose(canvas)


def _draw_compass_rose(canvas: Canvas) -> None:
    hub, step = _ROSE.centre, tau / _ROSE_POINTS
    canvas.outline(shapes.circle(_ROSE.scaled(_ROSE_RING)), Pen(_FOAM, _HAIRLINE))
    for first, share in ((1, _ROSE_LESSER), (0, 1)):
        for point in range(first, _ROSE_POINTS, 2):
            tip = hub.orbit(_ROSE.width / 2 * share, point * step)
            for side, colour in ((-1, _FOAM), (1, _DEEP)):
                waist = hub.orbit(_ROSE.width * _ROSE_WAIST, (point + side) * step)
                canvas.fill([hub, waist, tip], colour, Pen(_FOAM, 1))
    canvas.write("N", _ROSE.at(0.5, 0).moved(down=-_NORTH_LIFT), _KEY_NAME.coloured(_FOAM))
