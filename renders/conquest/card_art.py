"""The picture on a card: its icon against a rising sun, in the manner of an old poster."""

from collections.abc import Callable
from math import dist, sin, tau
from random import Random
from typing import NamedTuple

from games.conquest.cards import Advisor, AnyCard, BlackOp, Category, Military
from renders.conquest import appearance
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box, Path, Point
from renders.kit.palette import Colour, Pen

_SUN = Colour.of("#FAEDCD")
_SUN_AT = (0.5, 0.56)
_SUN_SHARE = 0.78
_RING_WIDTH = 30
_RING_LIGHTS = (0.16, 0.34, 0.55)
_RAYS = 14
_RAY_OPACITY = 0.13

_RIDGES = ((0.66, 0.42), (0.79, 0.68), (0.93, 1.0))
"""From far to near: how far down each lies, and how much of the dark it takes."""
_HILL_STEP = 8
_HILL_HEIGHT = 7
_HILL_LENGTHS = (310, 130)
_BUILDING_WIDTHS = (14, 34)
_BUILDING_HEIGHTS = (-6, 22)

_ICON_SHARE = (0.64, 0.78)
_ICON_AT = (0.5, 0.54)
_ICON_HALO = 3


def _hills(ground: Box, rng: Random) -> Path:
    waves = [(length, rng.uniform(0, tau)) for length in _HILL_LENGTHS]

    def crest(x: float) -> Point:
        swell = sum(sin(tau * x / length + phase) * length for length, phase in waves)
        return Point(x, ground.top + _HILL_HEIGHT * swell / max(_HILL_LENGTHS))

    return [crest(x) for x in range(int(ground.left), int(ground.right) + _HILL_STEP, _HILL_STEP)]


def _rooftops(ground: Box, rng: Random) -> Path:
    roofs, x = [], ground.left
    while x < ground.right:
        roof = Point(x, ground.top - rng.randint(*_BUILDING_HEIGHTS))
        x += rng.randint(*_BUILDING_WIDTHS)
        roofs += [roof, Point(x, roof.y)]
    return roofs


class _Scene(NamedTuple):
    sky: Colour
    dark: Colour
    skyline: Callable[[Box, Random], Path]


_COUNTRYSIDE = _Scene(Colour.of("#4F9E8A"), Colour.of("#1B3A31"), _hills)
_CAPITAL = _Scene(Colour.of("#41649F"), Colour.of("#181F3F"), _rooftops)
_UNDERWORLD = _Scene(Colour.of("#7C2A40"), Colour.of("#190F1B"), _rooftops)
_BATTLEFIELDS = {
    Category.INFANTRY: _Scene(Colour.of("#728D66"), Colour.of("#222B22"), _hills),
    Category.VEHICLE: _Scene(Colour.of("#C4643F"), Colour.of("#351E1A"), _hills),
    Category.AIRCRAFT: _Scene(Colour.of("#3F8FC0"), Colour.of("#13293D"), _hills),
    Category.STRUCTURE: _Scene(Colour.of("#B48E3E"), Colour.of("#30250F"), _rooftops),
    Category.FORTIFICATION: _Scene(Colour.of("#737C90"), Colour.of("#1E222C"), _rooftops),
}


def draw(canvas: Canvas, frame: Box, card: AnyCard) -> None:
    """The land is seeded by the card's name, so each card has its own and keeps it."""
    scene, rng = _scene_for(card), Random(card.name)
    with canvas.inside(shapes.rectangle(frame)) as window:
        _draw_sky(window, frame, scene.sky)
        for depth, darkness in _RIDGES:
            ground = frame.cut_top(frame.height * depth)[1]
            skyline = scene.skyline(ground, rng) if darkness < 1 else _hills(ground, rng)
            haze = scene.sky.mixed(_SUN, 1 - darkness).mixed(scene.dark, darkness)
            window.fill([*skyline, ground.at(1, 1), ground.at(0, 1)], haze)
    across, down = _ICON_SHARE
    subject = Box.around(frame.at(*_ICON_AT), frame.width * across, frame.height * down)
    canvas.icon(appearance.icon_of(card), subject, scene.dark, Pen(_SUN, _ICON_HALO))


def _scene_for(card: AnyCard) -> _Scene:
    match card:
        case Military():
            return _BATTLEFIELDS[card.unit.category]
        case Advisor():
            return _CAPITAL
        case BlackOp():
            return _UNDERWORLD
    return _COUNTRYSIDE


def _draw_sky(canvas: Canvas, frame: Box, sky: Colour) -> None:
    sun = Box.around(frame.at(*_SUN_AT), frame.height * _SUN_SHARE)
    canvas.block(frame, sky)
    for index, light in enumerate(_RING_LIGHTS):
        ring = sun.inset(-_RING_WIDTH * (len(_RING_LIGHTS) - index))
        canvas.fill(shapes.circle(ring), sky.mixed(_SUN, light))
    rays = shapes.rays(sun.centre, dist(sun.centre, frame.corner) + _RING_WIDTH, _RAYS)
    canvas.fill_all(rays, _SUN, _RAY_OPACITY)
    canvas.fill(shapes.circle(sun), _SUN)
