"""The key along the foot of the board."""

from functools import partial

from games.conquest.cards import Keyword
from renders.conquest import symbols
from renders.conquest.layout import KEYWORDS_ABREAST
from renders.kit import arrows, badges, shapes
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.legend import GAP, LegendEntry, spread
from renders.kit.palette import ATTACK, DAMAGE, NIGHT, TEXT
from renders.kit.sprites import Sprite, kept

_SWATCH_MARGIN = 4


@kept
def draw(strip: Box, attacks_are_pending: bool) -> Sprite:
    entries = [
        LegendEntry("Firepower", badges.burst),
        LegendEntry("Resistance", badges.shield),
        LegendEntry("Range", partial(symbols.sight, colour=TEXT)),
        LegendEntry("Move", partial(symbols.chevrons, colour=TEXT)),
        LegendEntry("Counter", symbols.counter_strike),
        LegendEntry("Invader", _invader),
        LegendEntry.arrow("Moved", arrows.dotted_shaft, TEXT),
        LegendEntry.arrow("Declared", arrows.dotted_shaft, ATTACK)
        if attacks_are_pending
        else LegendEntry.arrow("Attacked", arrows.shaft, ATTACK),
    ]
    canvas = Canvas(strip.inset(-GAP, GAP), NIGHT)
    spread(canvas, strip, entries)
    return canvas.sprite


@kept
def explain(strip: Box, words: tuple[Keyword, ...]) -> Sprite:
    canvas = Canvas(strip.inset(-GAP, 0), NIGHT)
    for column, word in zip(strip.columns(KEYWORDS_ABREAST), words, strict=False):
        spread(canvas, column, [LegendEntry(word.text, partial(symbols.keyword, word=word))])
    return canvas.sprite


def _invader(canvas: Canvas, box: Box) -> None:
    canvas.fill(shapes.rounded(box.inset(0, _SWATCH_MARGIN), GAP), DAMAGE)
