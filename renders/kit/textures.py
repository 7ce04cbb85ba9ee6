"""Patterns to lay over a flat colour. Each covers a box, and may spill over its edges."""

from collections.abc import Callable, Iterator
from math import ceil
from random import Random
from typing import TypeAlias

from PIL import Image, ImageFilter

from renders.kit import shapes
from renders.kit.geometry import Box, Path
from renders.kit.sprites import Sprite
from renders.kit.stencils import OPAQUE

Pattern: TypeAlias = Callable[[Box], list[Path]]

_STRIPE = 7
_DOT = 6
_DOT_CELL = 10
_CHECK = 14
_MESH = 14
_THREAD = 3
_ZIGZAG = 10
_HILL = 190
"""The rough distance between one rise of the land and the next."""
_CONTOUR_INTERVAL = 20
_CONTOUR_SAMPLES = 2


def plain(_box: Box) -> list[Path]:
    return []


def stripes(box: Box) -> list[Path]:
    def stripe(offset: float) -> Path:
        head, foot = box.corner.moved(offset), box.at(0, 1).moved(offset - box.height)
        return [head, head.moved(_STRIPE), foot.moved(_STRIPE), foot]

    return [stripe(offset) for offset in range(0, ceil(box.width + box.height), 2 * _STRIPE)]


def dots(box: Box) -> list[Path]:
    return [shapes.circle(Box.around(cell.centre, _DOT)) for cell in _alternate(box, _DOT_CELL)]


def checks(box: Box) -> list[Path]:
    return [shapes.rectangle(cell) for cell in _alternate(box, _CHECK)]


def zigzags(box: Box) -> list[Path]:
    def zigzag(drop: float) -> Path:
        turns = range(ceil(box.width / _ZIGZAG) + 1)
        edge = [box.corner.moved(turn * _ZIGZAG, drop + turn % 2 * _STRIPE) for turn in turns]
        return [*edge, *(point.moved(down=_DOT) for point in reversed(edge))]

    return [zigzag(drop) for drop in range(-_MESH, ceil(box.height), _MESH)]


def lattice(box: Box) -> list[Path]:
    def thread(offset: float, lean: float) -> Path:
        head, foot = box.corner.moved(offset), box.at(0, 1).moved(offset + lean)
        return [head, head.moved(_THREAD), foot.moved(_THREAD), foot]

    reach = ceil(box.height / _MESH) * _MESH
    offsets = range(-reach, ceil(box.width) + reach, _MESH)
    return [thread(offset, lean) for offset in offsets for lean in (-box.height, box.height)]


def _alternate(box: Box, side: int) -> Iterator[Box]:
    """The dark squares of a chessboard."""
    for row in range(ceil(box.height / side)):
        for column in range(row % 2, ceil(box.width / side), 2):
            yield Box(box.left + column * side, box.top + row * side, side, side)


def contours(box: Box, seed: int) -> Sprite:
    """A stencil of the contour lines of an imaginary map, always the same for the same seed."""
    across, down = ceil(box.width / _HILL) + 1, ceil(box.height / _HILL) + 1
    heights = Image.frombytes("L", (across, down), Random(seed).randbytes(across * down))
    size = (int(box.width) * _CONTOUR_SAMPLES, int(box.height) * _CONTOUR_SAMPLES)
    land = heights.convert("F").resize(size, Image.Resampling.BICUBIC).convert("L")
    terraces = land.point(lambda height: height // _CONTOUR_INTERVAL)
    edges = terraces.filter(ImageFilter.FIND_EDGES).point(lambda step: OPAQUE if step else 0)
    return Sprite(edges.reduce(_CONTOUR_SAMPLES), int(box.left), int(box.top))
