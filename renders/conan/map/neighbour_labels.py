"""The names of a province's neighbours, each placed on its own land in a close-up."""

from functools import lru_cache
from itertools import product
from math import dist

from PIL import Image, ImageDraw

from games.conan.model.board import Board
from renders.conan.appearance import INK, PARCHMENT, livery_of
from renders.conan.map import province_details
from renders.conan.map.frame import Frame, overlap
from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import Pen

_NAME = Style(Face.DISPLAY, 33, INK)
_WIDEST = 290
_PADDING = 22
_RADIUS = 7
_KEYLINE = Pen(INK, 1.5)
_MARGIN = 8
_STRIDE = 22
_PROBES = tuple(product((0, 0.25, 0.5, 0.75, 1), (0, 1)))
"""The points of a sign that are tested for whose land they are on, as shares of it."""


def draw(canvas: Canvas, frame: Frame, board: Board, province: str) -> None:
    for name, sign in places(frame, province):
        if (holder := board.holder(name)) is not None:
            province_details.ribbon(
                canvas, name, sign.centre, _NAME, livery_of(board, holder), _WIDEST
            )
        else:
            width = min(_NAME.width_of(name) + _PADDING, sign.width)
            slip = Box.around(sign.centre, round(width), sign.height)
            canvas.fill(shapes.rounded(slip, _RADIUS), PARCHMENT, _KEYLINE)
            canvas.squeeze(name, slip.centre, _NAME, slip.width - _PADDING)


@lru_cache(maxsize=64)
def places(frame: Frame, province: str) -> tuple[tuple[str, Box], ...]:
    """Clear of its details and each other. The neighbour with least land in view chooses first."""
    content, anchor = frame.content, frame.anchor(province)
    extent = province_details.extent(
        content.provinces[province], content.outlines[province].label_width
    )
    taken = [Box(*(side * frame.details_scale for side in extent)).moved(*anchor)]
    lands = {name: _land_of(frame, name) for name in content.provinces[province].adjacent}
    signs = []
    for name in sorted(lands, key=lambda name: lands[name].histogram()[-1]):
        if sign := _best_place(frame, name, lands[name], taken, anchor):
            signs.append((name, sign))
            taken.append(sign.inset(-_MARGIN))
    return tuple(signs)


def _land_of(frame: Frame, province: str) -> Image.Image:
    mask = Image.new("L", (int(frame.page.width), int(frame.page.height)))
    ImageDraw.Draw(mask).polygon(frame.outline(province), "white")
    return mask


def _best_place(
    frame: Frame, name: str, land: Image.Image, taken: list[Box], anchor: Point
) -> Box | None:
    """As much on its own land as can be, and then as near the middle."""
    width, height = province_details.ribbon_size(name, _NAME, _WIDEST)
    centres = frame.page.inset(width / 2 + _MARGIN, height / 2 + _MARGIN)
    across, down = int(centres.width // _STRIDE), int(centres.height // _STRIDE)
    grid = [centres.at(x / across, y / down) for x in range(across + 1) for y in range(down + 1)]
    reach, pixels = Box.between(*land.getbbox() or (0, 0, 0, 0)), land.tobytes()

    def at_home(sign: Box) -> int:
        probes = (sign.at(*probe) for probe in _PROBES)
        return sum(bool(pixels[int(y) * land.width + int(x)]) for x, y in probes)

    best, most = None, -1
    for centre in sorted(grid, key=lambda centre: dist(centre, anchor)):
        sign = Box.around(centre, width, height)
        if overlap(sign, reach) and not any(overlap(sign, other) for other in taken):
            if (probes := at_home(sign)) > most:
                best, most = sign, probes
            if most == len(_PROBES):
                break
    return best
