"""Colour laid over whole provinces: who holds each, who is after it, and which are out of play."""

from PIL import Image, ImageChops, ImageFilter

from games.conan.board import Board
from renders.conan.frame import FRONTIER, Frame
from renders.conan.look import BLOOD, NIGHT, livery_of
from renders.kit import shapes, stencils, textures
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box, paces
from renders.kit.palette import Colour
from renders.kit.sprites import Sprite, kept
from renders.kit.stencils import OPAQUE

_FOG = Colour.of("#77736B")
_FOG_OPACITY = 0.74
_FOG_HATCH = 0.07
_SHADOW_OPACITY = 0.42

_SWATCH = Box(0, 0, 140, 140)
"""Every pattern repeats a whole number of times in this."""
_HEM = 15
_FADE = 20
_TINT, _GLOW, _WEAVE = 0.13, 0.3, 0.75

_RING = (11, 23)
"""The widths of two lines along a border, between which its dashes lie."""
_CAMPAIGN_DASH = (26, 32)
_GOAL_DASH = (19, 17)
"""The width of the discs that cut dashes from the ring, and their stride."""


def draw(canvas: Canvas, frame: Frame, board: Board) -> None:
    for name in frame.provinces():
        holder, campaigner = board.holder(name), board.campaigner(name)
        if not board.in_play(name):
            canvas.press(_fog(frame, name), _FOG)
        elif holder is not None:
            livery = livery_of(board, holder)
            canvas.press(_dominion(frame, name, livery.pattern), livery.fill)
        if campaigner is not None:
            canvas.press(_dashes(frame, name, *_CAMPAIGN_DASH), livery_of(board, campaigner).fill)
        elif name == board.destination and holder is None:
            canvas.press(_dashes(frame, name, *_GOAL_DASH), BLOOD)


def spotlight(canvas: Canvas, frame: Frame, province: str) -> None:
    """Put everything but one province in shadow."""
    page = Sprite(Image.new("L", (int(frame.page.width), int(frame.page.height))))
    elsewhere = ImageChops.invert(_over(page, frame.land(province)))
    canvas.press(Sprite(elsewhere), NIGHT, opacity=_SHADOW_OPACITY)


@kept
def _dominion(frame: Frame, province: str, pattern: textures.Pattern) -> Sprite:
    """A solid hem, and a pattern that fades from it into a faint tint."""
    land = frame.land(province)
    edge = _nearness_to_edge(land, _FADE * frame.scale)
    tint = edge.point(lambda near: OPAQUE * _TINT + near * _GLOW)
    weave = ImageChops.multiply(_cloth(land, pattern, frame.zoom), edge)
    wash = ImageChops.screen(tint, weave.point(lambda ink: ink * _WEAVE))
    hem = _over(land, frame.border(province, _HEM))
    return _within_borders(frame, province, ImageChops.lighter(wash, hem))


@kept
def _fog(frame: Frame, province: str) -> Sprite:
    hatching = _cloth(frame.land(province), textures.stripes, frame.zoom)
    fog = hatching.point(lambda ink: OPAQUE * _FOG_OPACITY + ink * 2 * _FOG_HATCH)
    return _within_borders(frame, province, fog)


@kept
def _dashes(frame: Frame, province: str, disc: float, stride: float) -> Sprite:
    land = frame.land(province)
    inner, outer = (_over(land, frame.border(province, width)) for width in _RING)
    beads = paces(shapes.closed(frame.outline(province)), stride * frame.scale)
    discs = stencils.cut([[bead, bead] for bead in beads], 1, disc * frame.scale)
    ring = ImageChops.subtract(outer, inner)
    return _within_borders(frame, province, ImageChops.multiply(ring, _over(land, discs)))


def _within_borders(frame: Frame, province: str, wash: Image.Image) -> Sprite:
    """Keep a wash to its province, and off the printed lines."""
    land, lines = frame.land(province), [frame.border(province)]
    if frontiers := frame.frontiers(province):
        lines.append(stencils.cut(frontiers, 1, FRONTIER * frame.scale))
    wash = ImageChops.multiply(wash, land.image)
    for line in lines:
        wash = ImageChops.subtract(wash, _over(land, line))
    return land._replace(image=wash)


def _over(land: Sprite, stencil: Sprite) -> Image.Image:
    """The part of a stencil that lies over another's box."""
    left, top = land.left - stencil.left, land.top - stencil.top
    return stencil.image.crop((left, top, left + land.image.width, top + land.image.height))


def _nearness_to_edge(land: Sprite, reach: float) -> Image.Image:
    """Opaque at the border, and clear deep inside."""
    margin, (width, height) = round(reach), land.image.size
    padded = land.image.crop((-margin, -margin, width + margin, height + margin))
    blurred = Sprite(padded.filter(ImageFilter.GaussianBlur(reach)), -margin, -margin)
    outside = ImageChops.invert(_over(Sprite(land.image), blurred))
    return ImageChops.add(outside, outside)


def _cloth(land: Sprite, pattern: textures.Pattern, zoom: int) -> Image.Image:
    swatch, cloth = _swatch(pattern, zoom).image, Image.new("L", land.image.size)
    for top in range(0, cloth.height, swatch.height):
        for left in range(0, cloth.width, swatch.width):
            cloth.paste(swatch, (left, top))
    return cloth


@kept
def _swatch(pattern: textures.Pattern, zoom: int) -> Sprite:
    square = Sprite(Image.new("L", (int(_SWATCH.width) * zoom, int(_SWATCH.height) * zoom)))
    return Sprite(_over(square, stencils.cut(pattern(_SWATCH), zoom)))
