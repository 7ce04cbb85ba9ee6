"""The size of a printed card, its two kinds of stock, and the parts that every game's cards share.

A unit is two dots at 300 dpi, so a letter of size 19 is 9 points.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from renders.kit import shapes
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import INK, NIGHT, TEXT, Colour, Pen
from renders.kit.prose import NO_STRESS, Prose

ZOOM = 2
CARD = Box(0, 0, 372, 519.5)
"""63 × 88 mm."""
INSIDE = CARD.inset(12)
"""Every card has the same edge of 2 mm, so a cut that strays shows nothing of its neighbour."""
CORNER = 14
PADDING = 10
WHITE = Colour.of("#FFFFFF")
GREY = INK.mixed(WHITE, 0.45)
"""For a picture that saves ink."""

_REFERENCE_SIZE, _RULES_SIZE, _COMFORTABLE_SIZE = 26, 21, 17
_SMALL_PRINT = 14
"""Rather than be smaller, the sentences run on in one paragraph."""
_SHARES_OF_PICTURE = (0.42, 0.24, 0)
"""The picture takes the first that leaves the rules comfortable to read."""
_LEAST_RULES_HEIGHT = 76
_LEAST_PICTURE = 56
_FLAVOUR_SIZE, _FLAVOUR_HEIGHT, _FLAVOUR_FADE = 14, 54, 0.28
_FLOURISH = 40
_SMALLEST_TITLE = 0.72
_HEADING, _HEADING_HEIGHT = Style(Face.DISPLAY, 30), 56
_FRAME = 6
_LEAD_IN = re.compile(r"^[\w ]+:|[+-]\d+( [a-z]+)?|^\w+(?= \()")


class Stock(NamedTuple):
    saves_ink: bool
    edge: Colour
    paper: Colour
    footer: Colour
    band: Colour
    on_band: Colour
    ink: Colour = INK

    def fill_band(self, canvas: Canvas, box: Box) -> None:
        """A dark strip or, to save ink, a rule above and below."""
        canvas.block(box, self.band)
        if self.saves_ink:
            for rule in (box.cut_top(1)[0], box.cut_bottom(1)[0]):
                canvas.block(rule, self.ink)


FULL_COLOUR = Stock(False, NIGHT, Colour.of("#F6F0E0"), Colour.of("#DDD2B4"), INK, TEXT)
INK_SAVER = Stock(True, WHITE, WHITE, WHITE, WHITE, INK)


@contextmanager
def framed(canvas: Canvas, colour: Colour, stock: Stock) -> Iterator[tuple[Canvas, Box]]:
    """The paper within a coloured border."""
    window = INSIDE.inset(_FRAME / 2 if stock.saves_ink else _FRAME)
    canvas.fill(shapes.rounded(INSIDE, CORNER), colour)
    with canvas.inside(shapes.rounded(window, CORNER - (window.left - INSIDE.left))) as paper:
        paper.block(window, stock.paper)
        yield paper, window


def write_whole(canvas: Canvas, text: str, box: Box, style: Style) -> None:
    """One line that is never cut short: it shrinks, and then its letters narrow."""
    share = min(box.width / (style.width_of(text) or 1), 1)
    size = int(style.size * max(share, _SMALLEST_TITLE))
    canvas.squeeze(text, box.centre, style.sized(size), box.width)


class TextBox(NamedTuple):
    """A card's rules and flavour. The rules come first, then the picture, and then the flavour."""

    rules: Prose
    flavour: Prose | None
    height: float

    @classmethod
    def within(
        cls, space: Box, text: Sequence[str], stress: re.Pattern[str], flavour: str, ink: Colour
    ) -> "TextBox":
        """`space` is what the text and the picture have between them."""
        style, room = Style(Face.BODY, _RULES_SIZE, ink), space.inset(PADDING)
        for share_of_picture in _SHARES_OF_PICTURE:
            allowed = room.cut_top(space.height * share_of_picture)[1]
            rules = Prose.set(text, stress, style, allowed)
            if rules.size >= _COMFORTABLE_SIZE:
                break
        if rules.size < _SMALL_PRINT:
            rules = Prose.set([" ".join(text)], stress, style, room)
        height = max(rules.height + 2 * PADDING, _LEAST_RULES_HEIGHT) if text else 0
        if flavour:
            faded = Style(Face.BODY, _FLAVOUR_SIZE, ink.mixed(WHITE, _FLAVOUR_FADE))
            line = Prose.set([flavour], NO_STRESS, faded, room.cut_top(_FLAVOUR_HEIGHT)[0])
            with_flavour = height + line.height + 2 * PADDING
            if space.height - with_flavour >= 2 * _LEAST_PICTURE:
                return cls(rules, line, with_flavour)
        return cls(rules, None, height if space.height - height >= _LEAST_PICTURE else space.height)

    def draw(self, canvas: Canvas, box: Box, rule: Colour) -> None:
        if self.flavour:
            foot, box = box.cut_bottom(self.flavour.height + 2 * PADDING)
            self.flavour.draw(canvas, foot.centre)
            if self.rules.paragraphs:
                canvas.block(Box.around(foot.at(0.5, 0), _FLOURISH, 1), rule)
        self.rules.draw(canvas, box.centre)


def draw_reference(
    canvas: Canvas, heading: str, sentences: Sequence[str], colour: Colour, stock: Stock
) -> None:
    """A card of nothing but words."""
    with framed(canvas, colour, stock) as (paper, window):
        head, body = window.cut_top(_HEADING_HEIGHT)
        stock.fill_band(paper, head)
        write_whole(paper, heading, head.inset(PADDING), _HEADING.coloured(stock.on_band))
        style = Style(Face.BODY, _REFERENCE_SIZE, stock.ink)
        Prose.set(sentences, _LEAD_IN, style, body.inset(PADDING)).draw(paper, body.centre)


def counters(canvas: Canvas, across: int, down: int, stock: Stock) -> list[Box]:
    """Rule a card into counters to cut out, and return their boxes."""
    canvas.fill(shapes.rounded(INSIDE, CORNER), stock.paper)
    height = INSIDE.height / down
    rows = [INSIDE.cut_top(height)[0].moved(down=row * height) for row in range(down)]
    lines = [(row.corner, row.at(1, 0)) for row in rows[1:]]
    lines += [(column.corner, column.at(0, 1)) for column in INSIDE.columns(across)[1:]]
    for line in lines:
        canvas.trace(shapes.dashes(line), Pen(stock.ink, 1))
    return [cell for row in rows for cell in row.columns(across)]
