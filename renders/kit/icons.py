"""Icons from game-icons.net, drawn from a font that `tools/build_icons.py` makes."""

import tomllib
from collections.abc import Mapping
from functools import cache
from math import ceil

from PIL import Image, ImageChops, ImageDraw

from renders.kit.fonts import ASSETS, FREETYPE, Face, font
from renders.kit.sprites import Sprite, kept
from renders.kit.stencils import OPAQUE

CREDITS = ASSETS / "icons" / "credits.toml"
FIRST_CODE_POINT = 0xE000
"""The font holds the icons from here on, in the order of the credits."""

_MASTER_SIZE = 512


@cache
def shipped() -> Mapping[str, str]:
    """The character that draws each icon in the font, by name."""
    names = tomllib.loads(CREDITS.read_text("utf-8"))["authors"]
    return {name: chr(FIRST_CODE_POINT + index) for index, name in enumerate(names)}


@kept
def stencil(name: str, width: int, height: int) -> Sprite:
    """An icon as large as fits this size, to be put down at its centre."""
    master = _master(name).image
    share = min(width / master.width, height / master.height)
    size = (ceil(master.width * share), ceil(master.height * share))
    return Sprite(master.resize(size, Image.Resampling.HAMMING), -size[0] // 2, -size[1] // 2)


@kept
def halo(name: str, width: int, height: int, reach: int) -> Sprite:
    """The same icon, grown by a few pixels all round."""
    icon = stencil(name, width, height)
    grown = Image.new("L", (icon.image.width + 2 * reach, icon.image.height + 2 * reach))
    grown.paste(icon.image, (reach, reach))
    for step in range(reach):
        sideways = ((1, 0), (-1, 0), (0, 1), (0, -1))
        diagonal = ((1, 1), (-1, 1), (1, -1), (-1, -1)) if step % 2 else ()
        before = grown
        for right, down in (*sideways, *diagonal):
            grown = ImageChops.lighter(grown, ImageChops.offset(before, right, down))
    return Sprite(grown, icon.left - reach, icon.top - reach)


def black_on_white(name: str, size: int) -> Image.Image:
    """An icon by itself, for choosing among them."""
    image = Image.new("L", (size, size), "white")
    with FREETYPE:
        ImageDraw.Draw(image).text(
            (0, size), shipped()[name], "black", font(Face.ICONS, size), "ls"
        )
    return image


@kept
def _master(name: str) -> Sprite:
    """An icon drawn large and cropped to its ink, since the set pads its icons unevenly."""
    mask = Image.new("L", (_MASTER_SIZE, _MASTER_SIZE))
    with FREETYPE:
        typeface = font(Face.ICONS, _MASTER_SIZE)
        ImageDraw.Draw(mask).text((0, _MASTER_SIZE), shipped()[name], OPAQUE, typeface, "ls")
    return Sprite(mask.crop(mask.getbbox()))
