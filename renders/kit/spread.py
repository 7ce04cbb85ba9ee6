"""A hand of cards, laid out in rows under a masthead."""

from dataclasses import dataclass
from math import ceil, inf, sqrt

from renders.kit import badges, masthead, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import INK, MUTED, NIGHT, PANEL, RULE, TEXT, Pen
from renders.kit.prose import NO_STRESS, Prose

GAP = 24

_FEWEST_COLUMNS = 3
_COPIES = Style(Face.HEAVY, 40, INK)
_COPIES_RIM = Pen(NIGHT, 3)
_NOTHING_HEIGHT = 200
_NOTHING_CORNER = 24
_NOTHING = Style(Face.BOLD, 36, MUTED)
_NOTHING_RIM = Pen(RULE, 2)


@dataclass(frozen=True, slots=True)
class Spread:
    """As near to a square as the cards allow, with a short last row centred."""

    card: Box
    count: int
    caption_height: float = 0

    @property
    def box(self) -> Box:
        """From the top of the masthead to the foot of the last row."""
        height = ceil(self.count / self._columns) * self._cell.height or _NOTHING_HEIGHT
        return Box(0, 0, self._columns * self._cell.width + GAP, masthead.HEIGHT + height)

    def place(self, index: int) -> Box:
        row, column = divmod(index, self._columns)
        abreast, cell = min(self.count - row * self._columns, self._columns), self._cell
        left = self.box.centre.x - (abreast * cell.width - GAP) / 2
        return self.card.moved(left + column * cell.width, masthead.HEIGHT + row * cell.height)

    def say_empty(self, canvas: Canvas, words: str) -> None:
        space = self.box.cut_top(masthead.HEIGHT)[1].cut_bottom(GAP)[1].inset(GAP, 0)
        canvas.fill(shapes.rounded(space, _NOTHING_CORNER), PANEL, _NOTHING_RIM)
        canvas.write(words, space.centre, _NOTHING)

    @property
    def _columns(self) -> int:
        return max(ceil(sqrt(self.count)), _FEWEST_COLUMNS)

    @property
    def _cell(self) -> Box:
        return Box(0, 0, self.card.width + GAP, self.card.height + (self.caption_height or GAP))


def caption(words: str, style: Style, card: Box) -> Prose:
    """Words for under a card, on as many lines as they need."""
    return Prose.set([words] if words else [], NO_STRESS, style, card._replace(height=inf))


def count_copies(canvas: Canvas, copies: int, end: Point) -> None:
    """Copies are drawn once, and tagged with how many there are."""
    if copies > 1:
        badges.tag(canvas, f"×{copies}", end, _COPIES, TEXT, Align.RIGHT, _COPIES_RIM)
