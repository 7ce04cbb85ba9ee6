"""Colour laid over whole provinces: who holds each, who is after it, and which are out of play."""

from itertools import pairwise
from math import atan2, pi

from PIL import Image, ImageChops, ImageFilter

from games.conan.model.board import Board
from renders.conan.appearance import BLOOD, NIGHT, livery_of
from renders.conan.map.frame import FRONTIER, Frame
from renders.kit import shapes, stencils, textures
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box, Path, paces
from renders.kit.palette import Colour
from renders.kit.sprites import Sprite, kept
from renders.kit.stencils import OPAQUE

_OUT_OF_PLAY = Colour.of("#857A68")
_OUT_OF_PLAY_OPACITY = 0.64
_OUT_OF_PLAY_HATCH = 0.14
_SHADOW_OPACITY = 0.36

_SWATCH = Box(0, 0, 140, 140)
"""Every pattern repeats a whole number of times in this."""
_HEM = 15
_FADE = 20
_TINT, _GLOW, _WEAVE = 0.11, 0.24, 0.95

_PACE = 3
_INSET = 10
_LOOKAHEAD = 4
"""How many paces either way show which way a border runs."""
_DASH_WIDTH = 6
_CAMPAIGN_DASH, _GOAL_DASH = (5, 9), (1, 4)
"""The paces that a dash lasts, and those from the start of one to the next."""


def draw(canvas: Canvas, frame: Frame, board: Board, provinces: list[str]) -> None:
    for name in provinces:
        holder, campaigner = board.holder(name), board.campaigner(name)
        if not board.in_play(name):
            canvas.press(_out_of_play(frame, name), _OUT_OF_PLAY)
        elif holder is not None:
            livery = livery_of(board, holder)
            canvas.press(_holder_colour(frame, name, livery.pattern), livery.ground)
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
def _holder_colour(frame: Frame, province: str, pattern: textures.Pattern) -> Sprite:
    """A solid edge, and a pattern that fades from it into a faint tint."""
    land = frame.land(province)
    edge = _nearness_to_edge(land, _FADE * frame.scale)
    tint = edge.point(lambda near: OPAQUE * _TINT + near * _GLOW)
    weave = ImageChops.multiply(_tiled(land, pattern, frame.zoom), edge)
    shading = ImageChops.screen(tint, weave.point(lambda ink: ink * _WEAVE))
    hem = _over(land, frame.border(province, _HEM))
    return _within_borders(frame, province, ImageChops.lighter(shading, hem))


@kept
def _out_of_play(frame: Frame, province: str) -> Sprite:
    hatching = _tiled(frame.land(province), textures.stripes, frame.zoom)
    grey = hatching.point(lambda ink: OPAQUE * _OUT_OF_PLAY_OPACITY + ink * _OUT_OF_PLAY_HATCH)
    return _within_borders(frame, province, grey)


@kept
def _dashes(frame: Frame, province: str, length: int, period: int) -> Sprite:
    """A broken line a little inside the border."""
    land, line = frame.land(province), _inside(frame.outline(province), frame.scale)
    dashes = [line[start : start + length] for start in range(0, len(line) - length, period)]
    marks = _over(land, stencils.cut(dashes, 1, _DASH_WIDTH * frame.scale))
    return _within_borders(frame, province, marks)


def _inside(outline: Path, scale: float) -> Path:
    border = shapes.closed(outline)
    is_clockwise = sum(a.x * b.y - b.x * a.y for a, b in pairwise(border)) > 0
    inwards = pi / 2 if is_clockwise else -pi / 2
    steps = list(paces(border, _PACE * scale))

    def heading(index: int) -> float:
        behind, ahead = steps[index - _LOOKAHEAD], steps[(index + _LOOKAHEAD) % len(steps)]
        return atan2(ahead.y - behind.y, ahead.x - behind.x)

    return [step.orbit(_INSET * scale, heading(at) + inwards) for at, step in enumerate(steps)]


def _within_borders(frame: Frame, province: str, shading: Image.Image) -> Sprite:
    """Keep shading to its province, and off the printed lines."""
    land, lines = frame.land(province), [frame.border(province)]
    if frontiers := frame.frontiers(province):
        lines.append(stencils.cut(frontiers, 1, FRONTIER * frame.scale))
    shading = ImageChops.multiply(shading, land.image)
    for line in lines:
        shading = ImageChops.subtract(shading, _over(land, line))
    return land._replace(image=shading)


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


def _tiled(land: Sprite, pattern: textures.Pattern, zoom: int) -> Image.Image:
    swatch, cloth = _swatch(pattern, zoom).image, Image.new("L", land.image.size)
    for top in range(0, cloth.height, swatch.height):
        for left in range(0, cloth.width, swatch.width):
            cloth.paste(swatch, (left, top))
    return cloth


@kept
def _swatch(pattern: textures.Pattern, zoom: int) -> Sprite:
    square = Sprite(Image.new("L", (int(_SWATCH.width) * zoom, int(_SWATCH.height) * zoom)))
    return Sprite(_over(square, stencils.cut(pattern(_SWATCH), zoom)))
