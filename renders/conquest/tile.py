"""What stands on a square: a unit, a fort, or the grave of one that was destroyed there."""

from dataclasses import dataclass
from typing import Self

from games.conquest.cards import CardSet, Category, Stats
from games.conquest.model.state import Figure
from renders.conquest import appearance, symbols
from renders.conquest.appearance import LIVERIES, Symbol
from renders.kit import badges, shapes, tiles
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path, Point
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import BRASS, DAMAGE, INK, NIGHT, TEXT, Colour, Pen
from renders.kit.sprites import Sprite, kept

TILE = Box(0, 0, 172, 200)

_CORNER = 18
_BORDER = 5
_INNER_KEYLINE = Pen(NIGHT, 1.5)

_NAME_AT = Point(86, 26)
_NAME_ROOM = 148
_WALL = Box.between(0, 44, 172, 200)
_SUN = Box.around(Point(96, 106), 116)
_ICON = Box.around(Point(100, 91), 96, 78)
_ICON_HALO = Pen(INK, 3)
_FOOTER = Box.between(0, 136, 172, 200)
_FORT_SHIELD = Box.around(Point(96, 124), 96)

_FIREPOWER = Box.around(Point(34, 163), 66)
_RESISTANCE = Box.around(Point(139, 163), 64)
_RANGE = Box.around(Point(77, 152), 18)
_MOVE = Box.around(Point(77, 179), 18)
_SMALL_NUMBER = Style(Face.HEAVY, 27)
_SMALL_NUMBER_AT = 11
_SMALL_NUMBER_ROOM = 26
_FIRST_SIGN = Box.around(Point(150, 58), 32)
_SIGN_PITCH = 31
_SIGNS_IN_A_COLUMN = 3
_CONDITION_AT = Point(6, 118)
_CONDITION = Style(Face.HEAVY, 17, BRASS)
_CONDITION_RIM = Pen(BRASS, 2)

_SQUARE_TAB = Box(0, 44, 52, 32)
_SQUARE_TAB_CORNER = 9
_SQUARE = Style(Face.HEAVY, 26)
_EMPTY_SQUARE_AT = Point(15, 29)
_EMPTY_SQUARE = Style(Face.BOLD, 34)
_EMPTY_SQUARE_FADE = 0.25
_RECENT_LOSS = Box.around(Point(26, 118), 32)

_SKULL = Box.around(Point(86, 96), 68)
_EPITAPH_AT = Point(86, 158)
_FALLEN_OPACITY = 0.5
_FALLEN_MARK = Box.around(_ICON.centre, 80)


@dataclass(frozen=True, slots=True)
class Tile:
    """All that decides how a figure looks, wherever it stands."""

    livery: Livery
    name: str
    icon: str | None
    border: Colour | None
    fortified: bool
    stats: Stats
    condition: str
    """A word or two on what holds only for this turn."""

    @classmethod
    def of(cls, figure: Figure, cards: CardSet) -> Self:
        card = cards[figure.card] if figure.card else None
        faceless = None if figure.category else Symbol.CENTER
        return cls(
            livery=LIVERIES[figure.owner],
            name=figure.name,
            icon=appearance.icon_of(card) if card else faceless,
            border=appearance.border_of(card),
            fortified=figure.category is Category.FORTIFICATION,
            stats=figure.stats,
            condition=_condition(figure),
        )


def _condition(figure: Figure) -> str:
    if figure.pinned:
        return "PINNED"
    return str(figure.bonus).upper() if figure.bonus else ""


def outline(livery: Livery, inset: float = 0) -> Path:
    return livery.cut(TILE.inset(inset), _CORNER - inset / 2)


@kept
def standing(tile: Tile) -> Sprite:
    canvas, livery = Canvas(TILE.inset(-tiles.BLEED)), tile.livery
    tiles.lay(canvas, outline(livery), tile.border or livery.accent)
    with canvas.inside(outline(livery, _BORDER)) as face:
        livery.cover(face, TILE)
        _draw_picture(face, tile)
    canvas.outline(outline(livery, _BORDER), _INNER_KEYLINE)
    tiles.write_name(canvas, tile.name, _NAME_AT, livery.ink, _NAME_ROOM)
    _draw_numbers(canvas, tile)
    if tile.condition:
        badges.tag(
            canvas, tile.condition, _CONDITION_AT, _CONDITION, NIGHT, Align.LEFT, _CONDITION_RIM
        )
    return canvas.sprite


@kept
def falling(tile: Tile) -> Sprite:
    """A figure at the moment that it is destroyed."""
    canvas = Canvas(TILE.inset(-tiles.BLEED))
    canvas.stamp(standing(tile))
    canvas.veil(outline(tile.livery), NIGHT, _FALLEN_OPACITY)
    symbols.loss(canvas, _FALLEN_MARK if tile.icon else _FORT_SHIELD)
    return canvas.sprite


@kept
def grave(name: str, livery: Livery, square: str) -> Sprite:
    canvas = Canvas(TILE.inset(-tiles.BLEED))
    tiles.dig(canvas, outline(livery), livery.accent)
    canvas.icon(Symbol.SKULL, _SKULL, livery.accent)
    tiles.write_name(canvas, name, _EPITAPH_AT, livery.accent, _NAME_ROOM)
    name_empty_square(canvas, TILE, square, livery)
    return canvas.sprite


def name_empty_square(canvas: Canvas, place: Box, square: str, livery: Livery) -> None:
    style = _EMPTY_SQUARE.coloured(livery.accent.mixed(livery.ground, _EMPTY_SQUARE_FADE))
    canvas.write(square, _EMPTY_SQUARE_AT.moved(*place.corner), style, Align.LEFT)


@kept
def square_tab(square: str, invaded: bool) -> Sprite:
    """Names the square that a tile hides."""
    canvas = Canvas(_SQUARE_TAB)
    canvas.fill(shapes.rounded(_SQUARE_TAB, _SQUARE_TAB_CORNER), DAMAGE if invaded else NIGHT)
    canvas.write(square, _SQUARE_TAB.centre, _SQUARE)
    return canvas.sprite


def mark_loss(canvas: Canvas, place: Box) -> None:
    """For a square that was taken again after something fell there."""
    symbols.loss(canvas, _RECENT_LOSS.moved(*place.corner))


def _draw_picture(face: Canvas, tile: Tile) -> None:
    if tile.fortified:
        symbols.brickwork(face, _WALL)
    else:
        face.fill(shapes.circle(_SUN), tile.livery.glow)
    if tile.icon:
        colour, halo = (TEXT, _ICON_HALO) if tile.fortified else (tile.livery.ink, None)
        face.icon(tile.icon, _ICON, colour, halo)
        face.block(_FOOTER, tile.livery.shade)


def _draw_numbers(canvas: Canvas, tile: Tile) -> None:
    stats, ink = tile.stats, tile.livery.ink
    badges.shield(canvas, _RESISTANCE if tile.icon else _FORT_SHIELD, str(stats.resistance))
    if stats.firepower:
        badges.burst(canvas, _FIREPOWER, str(stats.firepower))
    if stats.counter_strike:
        symbols.counter_strike(canvas, _FIRST_SIGN)
    for number, word in enumerate(stats.keywords, start=stats.counter_strike):
        column, row = divmod(number, _SIGNS_IN_A_COLUMN)
        symbols.keyword(canvas, _FIRST_SIGN.moved(-column * _SIGN_PITCH, row * _SIGN_PITCH), word)
    if not (stats.range or stats.move):
        return
    for sign, box, number in (
        (symbols.sight, _RANGE, stats.range),
        (symbols.chevrons, _MOVE, stats.move),
    ):
        sign(canvas, box, ink)
        at = box.centre.moved(_SMALL_NUMBER_AT)
        canvas.write(str(number), at, _SMALL_NUMBER.coloured(ink), Align.LEFT, _SMALL_NUMBER_ROOM)
