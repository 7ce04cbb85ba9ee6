"""Outlines. Each is the list of its corners, so that any can be filled, traced or clipped to."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil, pi, sqrt, tau
from typing import TypeAlias

from renders.kit.geometry import ORIGIN, Box, Path, Point, length_of, paces

Cut: TypeAlias = Callable[[Box, float], Path]
"""A way to finish a box's corners, given how far in from each to start."""

_QUARTER = tau / 4
_SMOOTHNESS = 2
_DASH_STEP = 2
_DASH_STEPS = 5
_GAP_STEPS = 4
_BURST_POINTS = 12
_BURST_DEPTH = 0.84
_SHIELD_SIDE = (
    *((0.5, 0.0), (0.66, 0.06), (0.83, 0.1), (1.0, 0.12), (1.0, 0.48)),
    *((0.98, 0.59), (0.93, 0.7), (0.84, 0.8), (0.69, 0.91), (0.5, 1.0)),
)


def arc(centre: Point, radius: float, start: float, sweep: float) -> list[Point]:
    x, y = centre
    return [Point(x + right, y + down) for right, down in _arc_about_origin(radius, start, sweep)]


@lru_cache(maxsize=512)
def _arc_about_origin(radius: float, start: float, sweep: float) -> Path:
    steps = ceil(_SMOOTHNESS * sqrt(radius) * abs(sweep) / _QUARTER) or 1
    return [ORIGIN.orbit(radius, start + sweep * step / steps) for step in range(steps + 1)]


def circle(box: Box) -> Path:
    return arc(box.centre, box.width / 2, 0, tau)


def rectangle(box: Box) -> Path:
    """Clockwise from the top left, like every outline of a box here."""
    return [box.at(0, 0), box.at(1, 0), box.at(1, 1), box.at(0, 1)]


def square_cut(box: Box, _depth: float) -> Path:
    return rectangle(box)


def rounded(box: Box, radius: float) -> Path:
    hubs = enumerate(rectangle(box.inset(radius)))
    return [
        point for turn, hub in hubs for point in arc(hub, radius, pi + turn * _QUARTER, _QUARTER)
    ]


def tab(box: Box, radius: float) -> Path:
    """Rounded at the top only, to head a rounded panel."""
    outline = rounded(box, radius)
    return [*outline[: len(outline) // 2], box.at(1, 1), box.at(0, 1)]


def chamfered(box: Box, depth: float) -> Path:
    hubs = enumerate(rectangle(box.inset(depth)))
    return [hub.orbit(depth, pi + (turn + end) * _QUARTER) for turn, hub in hubs for end in (0, 1)]


def notched(box: Box, depth: float) -> Path:
    """A box with a bite out of each corner, like a ticket."""
    hubs = enumerate(rectangle(box))
    return [
        point for turn, hub in hubs for point in arc(hub, depth, (turn + 1) * _QUARTER, -_QUARTER)
    ]


def pill(box: Box) -> Path:
    return rounded(box, box.height / 2)


def diamond(box: Box) -> Path:
    return [box.at(0.5, 0), box.mid_right, box.at(0.5, 1), box.mid_left]


def burst(box: Box) -> Path:
    radii = [box.width / 2, box.width / 2 * _BURST_DEPTH] * _BURST_POINTS
    return [
        box.centre.orbit(radius, tau * index / len(radii)) for index, radius in enumerate(radii)
    ]


def shield(box: Box) -> Path:
    right = [box.at(across, down) for across, down in _SHIELD_SIDE]
    left = [box.at(1 - across, down) for across, down in reversed(_SHIELD_SIDE)]
    return right + left


def chevron(box: Box, depth: float) -> Path:
    """A step in a track, pointing right, that nests with its neighbours."""
    top_left, top_right, bottom_right, bottom_left = rectangle(box)
    nose, tail = box.mid_right.moved(right=depth), box.mid_left.moved(right=depth)
    return [top_left, top_right, nose, bottom_right, bottom_left, tail]


def rays(hub: Point, reach: float, count: int) -> list[Path]:
    """Wedges from a hub, with as much space between them as they fill."""
    angles, spread = (tau * ray / count for ray in range(count)), tau / count / 2
    return [[hub, hub.orbit(reach, angle), hub.orbit(reach, angle + spread)] for angle in angles]


def closed(shape: Path) -> Path:
    """The line that runs all the way round a shape."""
    return [*shape, shape[0]]


def dashes(path: Path) -> list[Path]:
    """A line broken into a whole number of dashes, so that a closed one shows no seam."""
    period, length = _DASH_STEPS + _GAP_STEPS, length_of(path)
    steps = period * (round(length / _DASH_STEP / period) or 1)
    points = list(paces(path, length / steps or _DASH_STEP))
    return [points[start : start + _DASH_STEPS] for start in range(0, len(points) - 1, period)]
