"""The face of a card: its name, a picture, its kind and its rules."""

import re
from math import dist, tau

from PIL.Image import Image

from games.conan import components
from games.conan.components import (
    Adventure,
    Artifact,
    EventCard,
    Instant,
    Objective,
    Strategy,
    TableCard,
)
from games.conan.components.cards import Printed
from renders.conan.appearance import (
    BRONZE,
    GOLD,
    INK,
    IVORY,
    NIGHT,
    PARCHMENT,
    STONE,
    Symbol,
    shipped_or,
)
from renders.conan.pieces import dice, tokens
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Colour, Pen
from renders.kit.prose import Prose
from renders.kit.sprites import Sprite, kept

SHAPE = Box(0, 0, 320, 448)

_COLOURS: dict[type[Printed], Colour] = {
    TableCard: Colour.of("#2F5266"),
    Instant: Colour.of("#8E2318"),
    EventCard: Colour.of("#47602C"),
    Strategy: Colour.of("#5C4326"),
    Adventure: Colour.of("#8A4A14"),
    Objective: Colour.of("#2C5A55"),
    Artifact: Colour.of("#54356E"),
}
_ZOOM = 2
_MARGIN = 14
_RADIUS = 18
_BORDER = 9
_RIM = Pen(BRONZE, 2)
_SHADE, _RAY = 0.5, 0.08
_HEAD, _ART, _STRIP = 58, 164, 40
_NAME = Style(Face.DISPLAY, 32, IVORY)
_KIND = Style(Face.BOLD, 23, IVORY)
_FIGURES = Style(Face.HEAVY, 25, GOLD)
_RULES = Style(Face.BODY, 33, INK)
_STRESS = re.compile(r"\+?\d+|War:|Intrigue:|([A-Z]\w+( and|,)? )+succeed")
_PADDING = 10
_ICON = 132
_HALO = 3
_RAY_TIPS = 32
_DIE, _DIE_PITCH, _DIE_LINE = 84, 98, 0.35
_TERRAIN, _TERRAIN_PITCH, _TERRAIN_LINE = 42, 50, 0.83


def draw(card: Printed) -> Image:
    canvas = Canvas(SHAPE.inset(-_MARGIN), NIGHT, _ZOOM)
    _draw_face(canvas, SHAPE, card)
    return canvas.image


@kept
def face(content: components.Box, name: str) -> Sprite:
    """On a dark background, as it is shown in a hand."""
    canvas = Canvas(SHAPE.inset(-_RIM.width), NIGHT)
    _draw_face(canvas, SHAPE, content.catalogue()[name])
    return canvas.sprite


def _draw_face(canvas: Canvas, box: Box, card: Printed) -> None:
    colour = _COLOURS.get(type(card), STONE)
    canvas.fill(shapes.rounded(box, _RADIUS), colour.mixed(NIGHT, _SHADE), _RIM)
    head, rest = box.inset(_BORDER, 0).cut_top(_HEAD)
    art, rest = rest.cut_top(_ART)
    strip, rest = rest.cut_top(_STRIP)
    _border, rules = rest.cut_bottom(_BORDER)
    canvas.squeeze(card.name, head.centre, _NAME, head.width - _PADDING)
    _draw_art(canvas, art, card, colour)
    _draw_strip(canvas, strip.inset(_PADDING / 2, 0), card)
    canvas.fill(shapes.rounded(rules, _RADIUS - _BORDER), PARCHMENT)
    rules_of(card).draw(canvas, rules.centre)


def rules_of(card: Printed) -> Prose:
    _above, room = SHAPE.inset(_BORDER, 0).cut_top(_HEAD + _ART + _STRIP + _BORDER)
    return Prose.set(card.text, _STRESS, _RULES, room.inset(_PADDING))


def _draw_art(canvas: Canvas, box: Box, card: Printed, colour: Colour) -> None:
    window = shapes.rounded(box, _RADIUS - _BORDER)
    canvas.fill(window, colour)
    with canvas.inside(window) as sky:
        reach = dist(box.centre, box.corner) + _PADDING
        tips = [box.centre.orbit(reach, tau * tip / _RAY_TIPS) for tip in range(_RAY_TIPS)]
        rays = [[box.centre, *edge] for edge in zip(tips[::2], tips[1::2], strict=True)]
        sky.fill_all(rays, colour.mixed(GOLD, _RAY))
    canvas.outline(window, _RIM)
    if isinstance(card, Strategy):
        _draw_strategy(canvas, box, card)
    else:
        icon = shipped_or(card.icon, Symbol.CONAN if isinstance(card, Adventure) else Symbol.SCROLL)
        halo = Pen(colour.mixed(NIGHT, _SHADE), _HALO)
        canvas.icon(icon, Box.around(box.centre, _ICON), PARCHMENT, halo)


def _draw_strategy(canvas: Canvas, box: Box, card: Strategy) -> None:
    """The faces that it makes succeed, over the terrains where it can."""

    def row(number: int, line: float, pitch: float, side: float) -> list[Box]:
        cells = Box.around(box.at(0.5, line), min(number * pitch, box.width), side).columns(number)
        return [Box.around(cell.centre, cell.width * side / pitch) for cell in cells]

    faces, terrains = card.faces, card.terrains
    for side, place in zip(faces, row(len(faces), _DIE_LINE, _DIE_PITCH, _DIE), strict=True):
        dice.draw(canvas, place, side)
    places = row(len(terrains), _TERRAIN_LINE, _TERRAIN_PITCH, _TERRAIN)
    for terrain, place in zip(terrains, places, strict=True):
        tokens.terrain(canvas, place, terrain)


def _draw_strip(canvas: Canvas, strip: Box, card: Printed) -> None:
    """Its kind and its figures, or only the figures if both will not fit."""
    if not card.figures:
        canvas.write(card.type_line, strip.centre, _KIND)
    elif _KIND.width_of(card.type_line) + _FIGURES.width_of(card.figures) < strip.width - _PADDING:
        canvas.write(card.type_line, strip.mid_left, _KIND, Align.LEFT)
        canvas.write(card.figures, strip.mid_right, _FIGURES, Align.RIGHT)
    else:
        canvas.write(card.figures, strip.centre, _FIGURES, room=strip.width)
