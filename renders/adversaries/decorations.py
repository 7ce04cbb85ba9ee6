"""Decorative shapes: a rimmed box, an arch, a half disc, a summoning circle and rays of light."""

from math import dist, tau

from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import ORIGIN, Box, Path, Point
from renders.kit.palette import Colour
from renders.kit.sprites import Sprite, kept

CORNER = 18
RIM = 2

_ARCH_SIDE = (
    *((0.5, 0), (0.62, 0.025), (0.74, 0.055), (0.84, 0.092), (0.915, 0.135), (0.965, 0.18)),
    *((0.992, 0.23), (1, 0.28), (1, 0.96), (0.993, 0.98), (0.975, 0.994), (0.95, 1)),
)
_SLANT = -tau / 8
_RINGS = (1, 0.94, 0.86, 0.6)
_STAR_RING = 0.86
_STAR_POINTS = 8
_STAR_STRIDE = 2
_RAYS = 18
_RAY_OPACITY = 0.12
_RAY_OVERSHOOT = 1.05


def slab(canvas: Canvas, box: Box, colour: Colour, rim: Colour) -> None:
    """A rounded box. Only its corners take a stencil, so that a new size costs nothing."""
    for hub in shapes.rectangle(box.inset(CORNER)):
        canvas.stamp(_corner(colour, rim), hub)
    upright, level = box.inset(CORNER, 0), box.inset(0, CORNER)
    for edge in (upright.cut_top(RIM)[0], upright.cut_bottom(RIM)[0]):
        canvas.block(edge, rim)
    for side in (level.cut_left(CORNER)[0], level.cut_left(level.width - CORNER)[1]):
        canvas.block(side, rim)
    canvas.block(level.inset(RIM, 0), colour)
    for end in (upright.cut_top(CORNER + RIM)[0], upright.cut_bottom(CORNER + RIM)[0]):
        canvas.block(end.inset(0, RIM), colour)


@kept
def _corner(colour: Colour, rim: Colour) -> Sprite:
    disc = Box.around(ORIGIN, 2 * CORNER)
    canvas = Canvas(disc)
    canvas.fill(shapes.circle(disc), rim)
    canvas.fill(shapes.circle(disc.inset(RIM)), colour)
    return canvas.sprite


def arch(box: Box) -> Path:
    right = [box.at(across, down) for across, down in _ARCH_SIDE]
    left = [box.at(1 - across, down) for across, down in reversed(_ARCH_SIDE)]
    return right + left


def half_disc(box: Box) -> Path:
    return shapes.arc(box.centre, box.width / 2, _SLANT, tau / 2)


def sigil(box: Box) -> list[Path]:
    """The lines of an eight-pointed star within rings."""
    radius = box.width / 2 * _STAR_RING
    points = [box.centre.orbit(radius, tau * each / _STAR_POINTS) for each in range(_STAR_POINTS)]
    chords = [[point, points[index - _STAR_STRIDE]] for index, point in enumerate(points)]
    return [*(shapes.circle(box.scaled(share)) for share in _RINGS), *chords]


def shine(canvas: Canvas, frame: Box, hub: Point, colour: Colour) -> None:
    """Rays to every corner of a frame. They spill, so clip the canvas first."""
    reach = max(dist(hub, corner) for corner in shapes.rectangle(frame)) * _RAY_OVERSHOOT
    canvas.fill_all(shapes.rays(hub, reach, _RAYS), colour, _RAY_OPACITY)
