"""Points, boxes and paths, in pixels from the top left."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import cos, dist, sin
from typing import NamedTuple, TypeAlias


class Point(NamedTuple):
    x: float
    y: float

    def moved(self, right: float = 0, down: float = 0) -> "Point":
        return Point(self.x + right, self.y + down)

    def towards(self, other: "Point", distance: float) -> "Point":
        share = distance / (dist(self, other) or 1)
        return self.moved((other.x - self.x) * share, (other.y - self.y) * share)

    def orbit(self, radius: float, angle: float) -> "Point":
        """The point at this distance, so many radians clockwise from due right."""
        return Point(self.x + radius * cos(angle), self.y + radius * sin(angle))


ORIGIN = Point(0, 0)

Path: TypeAlias = Sequence[Point]
"""An open line, or the corners of a closed shape."""


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        """A box with this centre: a square, unless a height is given."""
        height = width if height is None else height
        return cls(centre.x - width / 2, centre.y - height / 2, width, height)

    @classmethod
    def between(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def enclosing(cls, points: Path) -> "Box":
        xs, ys = zip(*points, strict=True)
        return cls.between(min(xs), min(ys), max(xs), max(ys))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def corner(self) -> Point:
        return Point(self.left, self.top)

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def mid_left(self) -> Point:
        return self.at(0, 0.5)

    @property
    def mid_right(self) -> Point:
        return self.at(1, 0.5)

    def at(self, across: float, down: float) -> Point:
        """The point at these shares of the width and the height."""
        return Point(self.left + self.width * across, self.top + self.height * down)

    def moved(self, right: float = 0, down: float = 0) -> "Box":
        return Box(self.left + right, self.top + down, self.width, self.height)

    def inset(self, sides: float, ends: float | None = None) -> "Box":
        """A smaller box with the same centre. Negative amounts make a larger one."""
        ends = sides if ends is None else ends
        return Box.around(self.centre, self.width - 2 * sides, self.height - 2 * ends)

    def scaled(self, share: float) -> "Box":
        return Box.around(self.centre, self.width * share, self.height * share)

    def cut_top(self, height: float) -> tuple["Box", "Box"]:
        """A strip off the top, and what is left."""
        rest = Box.between(self.left, self.top + height, self.right, self.bottom)
        return self._replace(height=height), rest

    def cut_bottom(self, height: float) -> tuple["Box", "Box"]:
        """A strip off the bottom, and what is left."""
        rest, strip = self.cut_top(self.height - height)
        return strip, rest

    def cut_left(self, width: float) -> tuple["Box", "Box"]:
        """A strip off the left, and what is left."""
        rest = Box.between(self.left + width, self.top, self.right, self.bottom)
        return self._replace(width=width), rest

    def columns(self, count: int) -> list["Box"]:
        first = self._replace(width=self.width / count)
        return [first.moved(right=first.width * column) for column in range(count)]


def length_of(path: Path) -> float:
    return sum(dist(start, end) for start, end in pairwise(path))


def paces(path: Path, stride: float) -> Iterator[Point]:
    """Evenly spaced points along a path, from its start."""
    ahead = 0.0
    for start, end in pairwise(path):
        leg = dist(start, end)
        while ahead <= leg:
            yield start.towards(end, ahead)
            ahead += stride
        ahead -= leg


def shortened(path: Path, distance: float) -> list[Point]:
    """A path that stops this far before its end."""
    *rest, end = path
    while len(rest) > 1 and (leg := dist(rest[-1], end)) <= distance:
        end, distance = rest.pop(), distance - leg
    return [*rest, end.towards(rest[-1], distance)]
