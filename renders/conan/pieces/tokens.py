"""Small round things: adventure tokens, the steps of a track, and kingdoms' seals."""

from dataclasses import dataclass
from math import tau

from games.conan.components import Category, Terrain, Token
from renders.conan.appearance import CATEGORIES, INK, IVORY, MUTED, RAISED, RULE, TERRAINS
from renders.conan.pieces.figures import Figure, part
from renders.kit import badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.livery import Livery
from renders.kit.palette import Colour, Pen

_RIM = 0.055
_ICON = 0.66
_VALUE = Box(0.58, 0.56, 0.5, 0.5)
_VALUE_NUMERAL = 1.15
_PALE_RIM = 0.6
_HEXAGON = 6
_RATING_NUMERAL = 1.15


@dataclass(frozen=True)
class AdventureTokens(Figure):
    """Adventure tokens of one category or, with none, face down."""

    kind: Category | None

    def draw(self, canvas: Canvas, box: Box) -> None:
        if self.kind:
            category(canvas, box, self.kind)
        else:
            canvas.fill(shapes.circle(box), RAISED, Pen(MUTED, box.width * _RIM))
            badges.numeral(canvas, "?", box, MUTED)


@dataclass(frozen=True)
class Bid(Figure):
    value: int
    is_held: bool

    def draw(self, canvas: Canvas, box: Box) -> None:
        count(canvas, box, self.value, IVORY if self.is_held else RULE)


@dataclass(frozen=True)
class Rating(Figure):
    number: int

    def draw(self, canvas: Canvas, box: Box) -> None:
        turns = (tau * corner / _HEXAGON for corner in range(_HEXAGON))
        corners = [box.centre.orbit(box.width / 2, turn) for turn in turns]
        canvas.fill(corners, INK, Pen(MUTED, box.width * _RIM / 2))
        badges.numeral(canvas, str(self.number), box.scaled(_RATING_NUMERAL), IVORY)


@dataclass(frozen=True)
class Step(Figure):
    """One step of a province's track."""

    ground: Terrain

    def draw(self, canvas: Canvas, box: Box) -> None:
        terrain(canvas, box, self.ground)


def disc(canvas: Canvas, box: Box, icon: str, fill: Colour, ink: Colour, rim: Colour) -> None:
    canvas.fill(shapes.circle(box), fill, Pen(rim, box.width * _RIM))
    canvas.icon(icon, box.scaled(_ICON), ink)


def terrain(canvas: Canvas, box: Box, ground: Terrain) -> None:
    icon, colour = TERRAINS[ground]
    disc(canvas, box, icon, colour, INK, INK)


def seal(canvas: Canvas, box: Box, livery: Livery) -> None:
    disc(canvas, box, livery.emblem, livery.fill, livery.ink, INK)


def category(canvas: Canvas, box: Box, kind: Category) -> None:
    icon, colour = CATEGORIES[kind]
    disc(canvas, box, icon, colour, IVORY, colour.mixed(IVORY, _PALE_RIM))


def adventure(canvas: Canvas, box: Box, token: Token) -> None:
    category(canvas, box, token.category)
    count(canvas, part(box, _VALUE), token.value, IVORY)


def count(canvas: Canvas, box: Box, number: int, colour: Colour) -> None:
    canvas.fill(shapes.circle(box), colour, Pen(INK, box.width * _RIM))
    badges.numeral(canvas, str(number), box.scaled(_VALUE_NUMERAL), INK)
