"""The lines under the map that say what its signs, its figures and the kingdoms' icons are."""

from collections.abc import Sequence
from math import ceil

from games.conan.components import Category, Marker, Terrain
from games.conan.model.board import Board
from renders.conan.appearance import FIRE, GOLD, IVORY, MUTED, NEUTRAL, NIGHT, VIOLET, Symbol
from renders.conan.expansions import overlays
from renders.conan.expansions.overlay import Named
from renders.conan.pieces import figures, tokens
from renders.conan.pieces.figures import Glyph
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.sprites import Sprite, kept

_LINE = 46
_MARGIN, _PADDING = 10, 5
_SAMPLE = 32
_GAP = 8
_SPACING = (16, 44)
"""The least and the most between two entries."""
_WORD = Style(Face.BOLD, 20, MUTED)

_PROVINCES = (
    Named(tokens.Rating(3), "Rating: its dice in defence, and its worth in points or gold"),
    *(Named(tokens.Step(terrain), terrain.title()) for terrain in Terrain),
    Named(Glyph(Symbol.WON, IVORY), "Won: an invader must win each terrain in turn"),
)
_BASE_GAME = (
    Named(figures.Army(NEUTRAL, units=3), "Army"),
    Named(figures.Emissaries(NEUTRAL), "Emissary"),
    *(Named(figures.Stronghold(NEUTRAL, marker), marker.title()) for marker in Marker),
    Named(figures.Raiders(), "Raiders"),
    Named(Glyph(Symbol.SAVAGE, FIRE), "Savage"),
    Named(Glyph(Symbol.COINS, GOLD), "Gold"),
    Named(Glyph(Symbol.SORCERY, VIOLET), "Sorcery"),
    Named(Glyph(Symbol.CROM, IVORY), "Crom"),
    Named(Glyph(Symbol.CARDS, IVORY), "Cards"),
    *(Named(tokens.AdventureTokens(category), category.title()) for category in Category),
)


def draw(board: Board, width: float) -> Sprite:
    """To be put down at its top left corner. It is as high as its entries need."""
    return _draw(tuple(entry for each in overlays(board) for entry in each.legend()), width)


@kept
def _draw(extras: tuple[Named, ...], width: float) -> Sprite:
    room = width - 2 * _MARGIN
    lines = [_PROVINCES, _BASE_GAME, *_wrapped(extras, room)]
    canvas = Canvas(Box(0, 0, width, len(lines) * _LINE + 2 * _PADDING), NIGHT)
    rest = canvas.box.inset(_MARGIN, _PADDING)
    for entries in lines:
        row, rest = rest.cut_top(_LINE)
        _draw_line(canvas, row, entries)
    return canvas.sprite


def _wrapped(entries: Sequence[Named], room: float) -> list[Sequence[Named]]:
    """As few lines as fit, with as many entries on each."""
    for lines in range(1, len(entries) + 1):
        each = ceil(len(entries) / lines)
        wrapped = [entries[start : start + each] for start in range(0, len(entries), each)]
        if all(_space_in(line, room) >= min(_SPACING) for line in wrapped):
            return wrapped
    return []


def _space_in(entries: Sequence[Named], room: float) -> float:
    """What is left between each two entries."""
    taken = sum(_SAMPLE + _GAP + _WORD.width_of(entry.name) for entry in entries)
    return (room - taken) / max(len(entries) - 1, 1)


def _draw_line(canvas: Canvas, row: Box, entries: Sequence[Named]) -> None:
    spare = _space_in(entries, row.width)
    space = min(spare, max(_SPACING))
    at = row.mid_left.moved((spare - space) * (len(entries) - 1) / 2)
    for entry in entries:
        sample = Align.LEFT.place(at, _SAMPLE, _SAMPLE)
        entry.figure.compact.draw(canvas, sample)
        written = canvas.write(entry.name, sample.mid_right.moved(_GAP), _WORD, Align.LEFT)
        at = written.mid_right.moved(space)
