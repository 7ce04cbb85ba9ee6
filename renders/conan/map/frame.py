"""Which part of the map a picture shows, and how large."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import ceil
from typing import Self

from games.conan import components
from renders.kit import shapes, stencils
from renders.kit.geometry import ORIGIN, Box, Path, Point
from renders.kit.sprites import Sprite

BORDER = 3
FRONTIER = 8
"""The width of the double line between two regions."""

_BLEED = 80
"""How far beyond the page an outline is followed, so that its shading shows no false edge."""
_SURROUNDINGS = Point(64, 48)
"""How much of its neighbours a close-up tries to show on each side of a province."""
_ENLARGEMENT = (1.25, 2.0)
_LEGIBLE = 1.65
"""The least that a close-up enlarges names and figures, however large the province."""


@dataclass(frozen=True, slots=True)
class Frame:
    """Turns places on the sheet into places on a page. Equal frames show the same ground."""

    content: components.Box = field(compare=False)
    edition: str
    page: Box
    corner: Point = ORIGIN
    scale: float = 1

    @classmethod
    def whole(cls, content: components.Box) -> Self:
        return cls(content, content.digest, Box(*ORIGIN, *content.sheet.size))

    @classmethod
    def around(cls, content: components.Box, province: str, page: Box) -> Self:
        """As close to one province as shows all of it, without leaving the sheet."""
        bounds = bounds_of(content.outlines[province]).inset(-_SURROUNDINGS.x, -_SURROUNDINGS.y)
        scale = clamp(min(page.width / bounds.width, page.height / bounds.height), *_ENLARGEMENT)
        window = Box.around(bounds.centre, page.width / scale, page.height / scale)
        width, height = content.sheet.size
        left = clamp(window.left, 0, width - window.width)
        top = clamp(window.top, 0, height - window.height)
        return cls(content, content.digest, page, Point(left, top), scale)

    @property
    def zoom(self) -> int:
        """The scale as a whole number, which is what a canvas takes."""
        return ceil(self.scale)

    @property
    def details_scale(self) -> float:
        return max(self.scale, _LEGIBLE)

    def place(self, on_sheet: tuple[float, float]) -> Point:
        x, y = on_sheet
        return Point((x - self.corner.x) * self.scale, (y - self.corner.y) * self.scale)

    def anchor(self, province: str) -> Point:
        return self.place(self.content.outlines[province].anchor)

    def provinces(self, part: Box) -> list[str]:
        """Those of which anything may be on this part of the page."""
        window = Box(*(side / self.scale for side in part)).moved(*self.corner)
        outlines = self.content.outlines
        return [
            name for name in self.content.provinces if overlap(bounds_of(outlines[name]), window)
        ]

    def outline(self, province: str) -> Path:
        return self._bounded(self.content.outlines[province].polygon)

    def frontiers(self, province: str) -> list[Path]:
        """The stretches of a province's border that part it from another region."""
        provinces, outlines = self.content.provinces, self.content.outlines
        foreign = {
            frozenset(edge)
            for other in provinces[province].adjacent
            if provinces[other].region is not provinces[province].region
            for edge in _edges(outlines[other])
        }
        runs = groupby(_edges(outlines[province]), lambda edge: frozenset(edge) in foreign)
        return [
            self._bounded(end for edge in run for end in edge)
            for is_frontier, run in runs
            if is_frontier
        ]

    def land(self, province: str) -> Sprite:
        """A stencil of the whole province."""
        return stencils.cut([self.outline(province)], 1)

    def border(self, province: str, width: float = BORDER) -> Sprite:
        """A stencil of a line round the province, half inside it and half outside."""
        return stencils.cut([shapes.closed(self.outline(province))], 1, width * self.scale)

    def _bounded(self, on_sheet: Iterable[tuple[float, float]]) -> Path:
        limit = self.page.inset(-_BLEED)
        (left, top), (right, bottom) = limit.corner, limit.at(1, 1)
        return [
            Point(clamp(x, left, right), clamp(y, top, bottom))
            for x, y in map(self.place, on_sheet)
        ]


def bounds_of(shape: components.Outline | components.Sea) -> Box:
    """On the sheet."""
    across, down = zip(*shape.polygon, strict=True)
    return Box.between(min(across), min(down), max(across), max(down))


def _edges(outline: components.Outline) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    return list(pairwise((*outline.polygon, outline.polygon[0])))


def clamp(value: float, least: float, most: float) -> float:
    return least if value < least else most if value > most else value


def overlap(one: Box, other: Box) -> bool:
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom
