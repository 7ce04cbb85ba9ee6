"""Where cards lie on a sheet of paper. Lengths are in points, from the bottom left, as in a PDF."""

from enum import StrEnum

MM = 72 / 25.4
CARD_WIDTH, CARD_HEIGHT = 63 * MM, 88 * MM
ACROSS = DOWN = 3
PER_PAGE = ACROSS * DOWN
BLOCK_WIDTH, BLOCK_HEIGHT = ACROSS * CARD_WIDTH, DOWN * CARD_HEIGHT


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"

    @property
    def size(self) -> tuple[float, float]:
        return (210 * MM, 297 * MM) if self is Paper.A4 else (8.5 * 72, 11 * 72)

    @property
    def margins(self) -> tuple[float, float]:
        """The cards are centred, so that a page's two sides line up."""
        width, height = self.size
        return (width - BLOCK_WIDTH) / 2, (height - BLOCK_HEIGHT) / 2

    def corner_of(self, place: int, *, behind: bool = False) -> tuple[float, float]:
        """Of the card in this place, or of its back once the page is turned on its long edge."""
        row, column = divmod(place, ACROSS)
        column = ACROSS - 1 - column if behind else column
        left, bottom = self.margins
        return left + column * CARD_WIDTH, bottom + (DOWN - 1 - row) * CARD_HEIGHT
