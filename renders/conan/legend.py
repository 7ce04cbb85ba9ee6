"""The line under the map that says what its figures and the kingdoms' icons are."""

from collections.abc import Callable
from functools import partial

from games.conan.components import Category, Marker
from renders.conan import figures, tokens
from renders.conan.look import FIRE, GOLD, IVORY, MUTED, NEUTRAL, NIGHT, VIOLET, Symbol
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Colour
from renders.kit.sprites import Sprite, kept

HEIGHT = 56

_MARGIN = 10
_SAMPLE = 32
_GAP = 8
_WORD = Style(Face.BOLD, 20, MUTED)

_Sample = Callable[[Canvas, Box], None]


def _icon(name: str, colour: Colour) -> _Sample:
    return lambda canvas, box: canvas.icon(name, box, colour)


_ENTRIES: dict[str, _Sample] = {
    "Army": figures.Army(NEUTRAL, units=3).draw,
    "Emissary": figures.Emissaries(NEUTRAL).draw,
    **{marker.title(): figures.Stronghold(NEUTRAL, marker).draw for marker in Marker},
    "Raiders": figures.Raiders().draw,
    "Savage": _icon(Symbol.SAVAGE, FIRE),
    "Gold": _icon(Symbol.COINS, GOLD),
    "Sorcery": _icon(Symbol.SORCERY, VIOLET),
    "Crom": _icon(Symbol.CROM, IVORY),
    "Cards": _icon(Symbol.CARDS, IVORY),
    **{category.title(): partial(tokens.category, kind=category) for category in Category},
}


@kept
def draw(row: Box) -> Sprite:
    canvas = Canvas(row, NIGHT)
    taken = sum(_SAMPLE + _GAP + _WORD.width_of(word) for word in _ENTRIES)
    space = (row.width - 2 * _MARGIN - taken) / (len(_ENTRIES) - 1)
    at = row.mid_left.moved(_MARGIN)
    for word, draw_sample in _ENTRIES.items():
        sample = Align.LEFT.place(at, _SAMPLE, _SAMPLE)
        draw_sample(canvas, sample)
        written = canvas.write(word, sample.mid_right.moved(_GAP), _WORD, Align.LEFT)
        at = written.mid_right.moved(space)
    return canvas.sprite
