"""Arrows that follow a path of straight legs, with a dark keyline so that they read anywhere."""

from itertools import pairwise
from math import atan2, dist, isclose, tau

from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import ORIGIN, Box, Path, Point, length_of, paces, shortened
from renders.kit.palette import NIGHT, Colour, Pen
from renders.kit.sprites import Sprite, kept

HEAD_LENGTH = 24
_HEAD_WIDTH = 30
_SHAFT = 10
_KEYLINE = 2
_BEND_RADIUS = 14
_BEND_STEPS = 4
_DOT = 10
_DOT_STRIDE = 18


def shaft(canvas: Canvas, path: Path, colour: Colour, both_ways: bool = False) -> None:
    """A solid line that leaves room for a head at its end, or at each."""
    if both_ways:
        path = shortened(path[::-1], HEAD_LENGTH)[::-1]
    legs = list(pairwise(_eased(shortened(path, HEAD_LENGTH))))
    for pen in (Pen(NIGHT, _SHAFT + 2 * _KEYLINE), Pen(colour, _SHAFT)):
        # Leg by leg, since one stencil for a long bent line would be huge and mostly empty.
        for leg in legs:
            canvas.trace([leg], pen)


def dotted_shaft(canvas: Canvas, path: Path, colour: Colour) -> None:
    """A line of dots, counted back from the head so that the last never touches it."""
    line = _eased(shortened(path, HEAD_LENGTH + _DOT))
    for point in paces(line[::-1], _DOT_STRIDE):
        canvas.stamp(_dot(colour), point)


def head(canvas: Canvas, path: Path, colour: Colour) -> None:
    """The point at the end of a path."""
    before, tip = path[-2:]
    base = tip.towards(before, HEAD_LENGTH)
    across = atan2(tip.y - before.y, tip.x - before.x) + tau / 4
    barbs = [base.orbit(side * _HEAD_WIDTH / 2, across) for side in (-1, 1)]
    canvas.outline([tip, *barbs], Pen(NIGHT, 2 * _KEYLINE))
    canvas.fill([tip, *barbs], colour)


@kept
def _dot(colour: Colour) -> Sprite:
    dot = Box.around(ORIGIN, _DOT)
    canvas = Canvas(dot.inset(-_KEYLINE - 1))
    canvas.fill(shapes.circle(dot.inset(-_KEYLINE)), NIGHT)
    canvas.fill(shapes.circle(dot), colour)
    return canvas.sprite


def _eased(path: Path) -> list[Point]:
    """The same path with its corners rounded."""
    path = _corners(path)
    eased = [path[0]]
    for before, corner, after in zip(path, path[1:], path[2:], strict=False):
        radius = min(_BEND_RADIUS, dist(before, corner) / 2, dist(corner, after) / 2)
        for step in range(_BEND_STEPS + 1):
            share = step / _BEND_STEPS
            behind = corner.towards(before, radius * (1 - share))
            ahead = corner.towards(after, radius * share)
            eased.append(behind.towards(ahead, dist(behind, ahead) * share))
    return [*eased, path[-1]]


def _corners(path: Path) -> list[Point]:
    """The same path without the points that it runs straight through."""
    threes = zip(path, path[1:], path[2:], strict=False)
    bends = (
        three[1] for three in threes if not isclose(length_of(three), dist(three[0], three[-1]))
    )
    return [path[0], *bends, path[-1]]
