"""Smooth-edged masks for shapes and lines, which Pillow on its own draws jagged."""

from array import array
from collections.abc import Sequence
from math import ceil, floor

from PIL import Image, ImageDraw

from renders.kit.geometry import Box, Path
from renders.kit.sprites import Sprite, kept

_SAMPLES = 4
"""A stencil is drawn this many times too large, and shrunk."""
_RIM = 12
"""In pixels: enough to hold a rounded corner and a border."""
_SMALLEST_CORE = 10_000
"""In pixels. Blending fewer takes less time than cutting round them."""
OPAQUE = 255


def cut(paths: Sequence[Path], zoom: int, width: float = 0) -> Sprite:
    """A stencil of filled shapes or, given a width, of lines. It lies where the paths do."""
    bounds = Box.enclosing([point for path in paths for point in path]).inset(-width / 2)
    left, top = floor(bounds.left * zoom), floor(bounds.top * zoom)
    size = (ceil(bounds.right * zoom) - left + 1, ceil(bounds.bottom * zoom) - top + 1)

    def packed(path: Path) -> bytes:
        """Measured from the stencil's corner, so that one stencil serves a shape anywhere."""
        across = [round((x * zoom - left) * _SAMPLES) for x, _y in path]
        down = [round((y * zoom - top) * _SAMPLES) for _x, y in path]
        return array("i", across + down).tobytes()

    stencil = _rasterise(tuple(map(packed, paths)), size, round(width * zoom * _SAMPLES))
    return Sprite(stencil.image, left, top)


def rim_and_core(stencil: Sprite) -> tuple[list[Sprite], Sprite] | None:
    """Four strips and what they surround, if that is large and either all ink or all clear."""
    width, height = stencil.image.size
    right, bottom = width - _RIM, height - _RIM
    if max(right - _RIM, 0) * (bottom - _RIM) < _SMALLEST_CORE:
        return None
    core = stencil.part(_RIM, _RIM, right, bottom)
    if core.image.getextrema() not in ((0, 0), (OPAQUE, OPAQUE)):
        return None
    ends = [stencil.part(0, 0, width, _RIM), stencil.part(0, bottom, width, height)]
    sides = [stencil.part(0, _RIM, _RIM, bottom), stencil.part(right, _RIM, width, bottom)]
    return ends + sides, core


@kept
def _rasterise(paths: tuple[bytes, ...], size: tuple[int, int], width: int) -> Sprite:
    mask = Image.new("L", (size[0] * _SAMPLES, size[1] * _SAMPLES))
    draw = ImageDraw.Draw(mask)
    for packed in paths:
        numbers = array("i", packed)
        half = len(numbers) // 2
        points = list(zip(numbers[:half], numbers[half:], strict=True))
        if not width:
            draw.polygon(points, OPAQUE)
            continue
        draw.line(points, OPAQUE, width)
        for joint in points:
            draw.circle(joint, (width - 1) / 2, OPAQUE)
    return Sprite(mask.reduce(_SAMPLES))
