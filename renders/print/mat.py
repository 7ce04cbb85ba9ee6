"""One player's playing mat, drawn a page at a time. Its units are a card's."""

from typing import NamedTuple

from PIL.Image import Image

from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Colour
from renders.kit.prose import NO_STRESS, Prose
from renders.print.card_frame import CARD, ZOOM, Stock, write_whole

TILE = Box(0, 0, 1559, 1116)
"""264 × 189 mm: the room that nine cards take, on its side."""

_SLOT = CARD.inset(-3)
_CORNER, _RIM, _MARGIN = 22, 3, 30
_TINT, _WATERMARK, _LINES = 0.13, 0.3, 0.8
_ICON, _ICON_LIFT = 170, 80
_LABEL, _LABEL_DROP = Style(Face.DISPLAY, 46), 70
_NOTE, _NOTE_DROP, _NOTE_HEIGHT, _NOTE_WIDTH = Style(Face.BODY, 25), 165, 120, 640
_INNER_RULE = (7, 9)


class Zone(NamedTuple):
    label: str
    icon: str
    colour: Colour
    row: int
    column: float
    columns: float = 1
    note: str = ""


class Mat(NamedTuple):
    """Each page holds two rows of four cards' places."""

    across: int
    down: int
    zones: tuple[Zone, ...]

    @property
    def pages(self) -> int:
        return self.across * self.down

    def draw_page(self, number: int, stock: Stock) -> Image:
        row, column = divmod(number, self.across)
        tile = TILE.moved(column * TILE.width, row * TILE.height)
        canvas = Canvas(tile, stock.paper, ZOOM)
        for zone in self.zones:
            box = _box_of(zone)
            if zone.row // 2 == row and box.left < tile.right and box.right > tile.left:
                _draw_zone(canvas, box, zone, stock)
        return canvas.image


def _box_of(zone: Zone) -> Box:
    width, height = TILE.width / 4, TILE.height / 2
    cell = Box(zone.column * width, zone.row * height, zone.columns * width, height)
    return cell.inset((width - _SLOT.width) / 2, (height - _SLOT.height) / 2)


def _draw_zone(canvas: Canvas, box: Box, zone: Zone, stock: Stock) -> None:
    line = stock.paper.mixed(zone.colour, _LINES)
    ground = stock.paper if stock.saves_ink else stock.paper.mixed(zone.colour, _TINT)
    _slab(canvas, box, line)
    _slab(canvas, box.inset(_RIM), ground)
    if not stock.saves_ink:
        for inset, colour in zip(_INNER_RULE, (ground.mixed(line, 0.4), ground), strict=True):
            _slab(canvas, box.inset(_RIM + inset), colour)
    box = _within_one_page(box)
    emblem = Box.around(box.centre.moved(down=-_ICON_LIFT), _ICON)
    canvas.icon(zone.icon, emblem, ground.mixed(zone.colour, _WATERMARK))
    width = min(box.width - 2 * _MARGIN, _NOTE_WIDTH)
    label = Box.around(box.centre.moved(down=_LABEL_DROP), width, _LABEL.size)
    write_whole(canvas, zone.label, label, _LABEL.coloured(zone.colour))
    if zone.note:
        room = Box.around(box.centre.moved(down=_NOTE_DROP), width, _NOTE_HEIGHT)
        note = Prose.set([zone.note], NO_STRESS, _NOTE.coloured(zone.colour), room)
        note.draw(canvas, room.centre)


def _within_one_page(box: Box) -> Box:
    """The wider side of any seam, so that no word is cut in two."""
    seam = (box.left // TILE.width + 1) * TILE.width
    if seam >= box.right:
        return box
    return max(box.cut_left(seam - box.left), key=lambda side: round(side.width))


def _slab(canvas: Canvas, box: Box, colour: Colour) -> None:
    """A rounded box whose corners alone take a stencil, since one the size of a page is huge."""
    for hub in shapes.rectangle(box.inset(_CORNER)):
        canvas.fill(shapes.circle(Box.around(hub, 2 * _CORNER)), colour)
    canvas.block(box.inset(_CORNER, 0), colour)
    canvas.block(box.inset(0, _CORNER), colour)
