"""The surface that everything is drawn on."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import Enum
from math import ceil, floor, inf

from PIL import Image, ImageChops

from renders.kit import icons, lettering, shapes, stencils
from renders.kit.geometry import ORIGIN, Box, Path, Point
from renders.kit.lettering import Style
from renders.kit.palette import Colour, Pen
from renders.kit.sprites import Sprite


class Align(float, Enum):
    """Which part of a thing lies at the point given, as a share of its width."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0

    def place(self, at: Point, width: float, height: float) -> Box:
        return Box(at.x - width * self.value, at.y - height / 2, width, height)


class Canvas:
    """Covers a box, and is transparent unless it has a background.

    With a zoom, the same drawing comes out that many times larger and no less sharp.
    """

    def __init__(self, box: Box, background: Colour | None = None, zoom: int = 1) -> None:
        self.box = box
        self._zoom = zoom
        self._left, self._top = floor(box.left * zoom), floor(box.top * zoom)
        size = (ceil(box.right * zoom) - self._left, ceil(box.bottom * zoom) - self._top)
        self.image = Image.new("RGB", size, background) if background else Image.new("RGBA", size)

    @property
    def zoom(self) -> int:
        return self._zoom

    @property
    def sprite(self) -> Sprite:
        return Sprite(self.image, self._left, self._top)

    def fill(self, shape: Path, colour: Colour, rim: Pen | None = None) -> None:
        self.fill_all([shape], colour)
        if rim:
            self.outline(shape, rim)

    def fill_all(self, outlines: Sequence[Path], colour: Colour, opacity: float = 1) -> None:
        if outlines:
            self._press_shape(stencils.cut(outlines, self._zoom), colour, opacity)

    def block(self, box: Box, colour: Colour) -> None:
        """Fill a box to whole pixels, which needs no stencil."""
        self.image.paste(colour, (*self._pixel(box.corner), *self._pixel(box.at(1, 1))))

    def veil(self, shape: Path, colour: Colour, opacity: float) -> None:
        self.fill_all([shape], colour, opacity)

    def outline(self, shape: Path, pen: Pen) -> None:
        self.trace([shapes.closed(shape)], pen)

    def trace(self, lines: Sequence[Path], pen: Pen) -> None:
        if lines:
            self._press_shape(stencils.cut(lines, self._zoom, pen.width), pen.colour)

    def write(
        self, text: str, at: Point, style: Style, align: Align = Align.CENTRE, room: float = inf
    ) -> Box:
        """Write one line, no wider than its room and level with a point. Returns where it went."""
        text, style = lettering.fitted(text, style, room)
        place = align.place(at, style.width_of(text), style.size)
        letters = lettering.stencil(text, style.face, style.size * self._zoom)
        self.press(letters, style.colour, place.mid_left)
        return place

    def squeeze(self, text: str, at: Point, style: Style, room: float) -> None:
        """Write one centred line at its full height, with narrower letters if it needs them."""
        width = min(style.width_of(text), room)
        size, span = style.size * self._zoom, round(width * self._zoom)
        letters = lettering.narrowed(text, style.face, size, span)
        self.press(letters, style.colour, at.moved(-width / 2))

    def icon(self, name: str, box: Box, colour: Colour, halo: Pen | None = None) -> None:
        width, height = round(box.width * self._zoom), round(box.height * self._zoom)
        if halo:
            reach = round(halo.width * self._zoom)
            self.press(icons.halo(name, width, height, reach), halo.colour, box.centre)
        self.press(icons.stencil(name, width, height), colour, box.centre)

    def press(
        self, stencil: Sprite, colour: Colour, at: Point = ORIGIN, opacity: float = 1
    ) -> None:
        """Press a colour through a stencil."""
        mask = stencil.image if opacity == 1 else stencil.image.point(lambda ink: ink * opacity)
        # On an opaque canvas, Pillow blends a picture twice as fast as a colour, to the same end.
        paint = Image.new("RGB", mask.size, colour) if self.image.mode == "RGB" else colour
        self.image.paste(paint, self._corner_of(stencil, at), mask)

    def press_on(self, stencil: Sprite, colour: Colour, ground: Colour) -> None:
        """Press a colour where the ground is plain, which is quicker as nothing is blended."""
        shades = Canvas(Box(0, 0, 256, 1), ground)
        shades.press(Sprite(Image.frombytes("L", (256, 1), bytes(range(256)))), colour)
        indexed = stencil.image.copy()
        indexed.putpalette(shades.image.tobytes())
        self.image.paste(indexed, self._corner_of(stencil, ORIGIN))

    def stamp(self, sprite: Sprite, at: Point = ORIGIN) -> None:
        """Put down something that was drawn on another canvas of the same zoom."""
        corner = self._corner_of(sprite, at)
        if sprite.image.mode == "RGB":
            self.image.paste(sprite.image, corner)
        elif self.image.mode == "RGB":
            self.image.paste(sprite.image, corner, sprite.image)
        else:
            self.image.alpha_composite(sprite.image, corner)

    @contextmanager
    def inside(self, shape: Path) -> Iterator["Canvas"]:
        """A canvas on which only what falls within a shape is kept."""
        layer = Canvas(Box.enclosing(shape), zoom=self._zoom)
        window = stencils.cut([shape], self._zoom).image.crop((0, 0, *layer.image.size))
        if self.image.mode == "RGB":
            # It starts as a copy of what lies under it, since opaque pixels are quicker to draw on.
            left, top = self._corner_of(layer.sprite, ORIGIN)
            layer.image = self.image.crop((left, top, left + window.width, top + window.height))
            yield layer
            self.image.paste(layer.image, (left, top), window)
        else:
            yield layer
            layer.image.putalpha(ImageChops.multiply(layer.image.getchannel("A"), window))
            self.stamp(layer.sprite)

    def _press_shape(self, stencil: Sprite, colour: Colour, opacity: float = 1) -> None:
        """A panel is solid inside its rim, and a frame is empty, so only the rim is blended."""
        parts = stencils.rim_and_core(stencil) if opacity == 1 else None
        if parts is None:
            self.press(stencil, colour, opacity=opacity)
            return
        rim, core = parts
        for strip in rim:
            self.press(strip, colour)
        if core.image.getpixel((0, 0)):
            left, top = self._corner_of(core, ORIGIN)
            self.image.paste(colour, (left, top, left + core.image.width, top + core.image.height))

    def _pixel(self, at: Point) -> tuple[int, int]:
        return round(at.x * self._zoom) - self._left, round(at.y * self._zoom) - self._top

    def _corner_of(self, sprite: Sprite, at: Point) -> tuple[int, int]:
        x, y = self._pixel(at)
        return x + sprite.left, y + sprite.top
