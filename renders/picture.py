"""A finished picture, and how it is sent."""

from dataclasses import dataclass
from heapq import nlargest
from io import BytesIO
from math import ceil, prod
from typing import ClassVar, cast

from PIL import Image

from renders import png

LONGEST_ALT = 1024
"""Discord's limit on an attachment's description."""

_TIGHT, _HEAVY = 7, 300_000
"""The slow compression is only for a file that the quick one leaves at so many bytes."""
_JPEG_QUALITY = 83
_SAMPLE_STRIDE = 5
_FLAT_COLOURS = 112
_EDGE_COLOURS = 256 - _FLAT_COLOURS


@dataclass(frozen=True)
class Picture:
    suffix: ClassVar[str] = "png"

    image: Image.Image
    alt: str
    """What it shows, in words. Anything too long is cut short, so the key facts go first."""

    def __post_init__(self) -> None:
        if len(self.alt) > LONGEST_ALT:
            object.__setattr__(self, "alt", self.alt[: LONGEST_ALT - 1] + "…")

    def encode(self) -> bytes:
        """The file to upload. Equal pictures give equal bytes."""
        indexed = self.image.quantize(palette=_palette_for(self.image), dither=Image.Dither.NONE)
        if len(quick := png.encode(indexed)) < _HEAVY:
            return quick
        indexed.save(file := BytesIO(), self.suffix, compress_level=_TIGHT)
        return file.getvalue()


class Painting(Picture):
    """A picture with soft shading, which 256 colours would break into bands."""

    suffix = "jpeg"

    def encode(self) -> bytes:
        file = BytesIO()
        self.image.save(file, self.suffix, quality=_JPEG_QUALITY)
        return file.getvalue()


def _palette_for(image: Image.Image) -> Image.Image:
    """The commonest colours as they are, and an octree's choice for the edges between them.

    An octree alone merges dark neighbours, such as a panel and the ground beside it.
    """
    size = (ceil(image.width / _SAMPLE_STRIDE), ceil(image.height / _SAMPLE_STRIDE))
    sample = image.resize(size, Image.Resampling.NEAREST)
    census = cast(list[tuple[int, tuple[int, ...]]], sample.getcolors(prod(size)))
    flat = [channel for _count, colour in nlargest(_FLAT_COLOURS, census) for channel in colour]
    palette = sample.quantize(_EDGE_COLOURS, Image.Quantize.FASTOCTREE)
    palette.putpalette(flat + (palette.getpalette() or []))
    return palette
