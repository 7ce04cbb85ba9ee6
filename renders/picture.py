"""A finished picture, and how it is sent."""

from dataclasses import dataclass
from io import BytesIO
from typing import ClassVar

from PIL import Image

LONGEST_ALT = 1024
"""Discord's limit on an attachment's description."""

_COMPRESSION = 3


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
        indexed = self.image.quantize(method=Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        file = BytesIO()
        indexed.save(file, self.suffix, compress_level=_COMPRESSION)
        return file.getvalue()
