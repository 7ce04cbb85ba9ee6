"""Smooth-edged masks for shapes and lines, which Pillow on its own draws jagged."""

from array import array
from collections.abc import Sequence
from math import ceil, floor

from PIL import Image, ImageDraw

from renders.kit.geometry import Box, Path
from renders.kit.sprites import Sprite, kept

_SAMPLES = 4
"""A stencil is drawn this many times too large, and shrunk."""
OPAQUE = 255


def cut(paths: Sequence[Path], zoom: int, width: float = 0) -> Sprite:
    """A stencil of filled shapes or, given a width, of lines. It lies where the paths do."""
    bounds = Box.enclosing([point for path in paths for point in path]).inset(-width / 2)
    left, top = floor(bounds.left * zoom), floor(bounds.top * zoom)
    size = (ceil(bounds.right * zoom) - left + 1, ceil(bounds.bottom * zoom) - top + 1)

    def packed(path: Path) -> bytes:
        """Measured from the stencil's corner, so that one stencil serves a shape anywhere."""
        offsets = (each for x, y in path for each in (x * zoom - left, y * zoom - top))
        return array("i", (round(offset * _SAMPLES) for offset in offsets)).tobytes()

    stencil = _rasterise(tuple(map(packed, paths)), size, round(width * zoom * _SAMPLES))
    return Sprite(stencil.image, left, top)


@kept
def _rasterise(paths: tuple[bytes, ...], size: tuple[int, int], width: int) -> Sprite:
    mask = Image.new("L", (size[0] * _SAMPLES, size[1] * _SAMPLES))
    draw = ImageDraw.Draw(mask)
    for packed in paths:
        numbers = array("i", packed)
        points = list(zip(numbers[::2], numbers[1::2], strict=True))
        if not width:
            draw.polygon(points, OPAQUE)
            continue
        draw.line(points, OPAQUE, width)
        for joint in points:
            draw.circle(joint, (width - 1) / 2, OPAQUE)
    return Sprite(mask.reduce(_SAMPLES))
