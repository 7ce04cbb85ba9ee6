"""The sheets from which Tabletop Simulator makes a custom deck."""

from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from math import ceil, sqrt
from typing import NamedTuple

from PIL import Image

from renders.print.printer import PrintedCard, Side

CELL = (408, 570)
"""A full sheet then stays within the 4,096 pixels that any graphics card takes."""
MOST_ACROSS, MOST_DOWN, _LEAST = 10, 7, 2
_MOST_CARDS = MOST_ACROSS * MOST_DOWN - 1
_QUALITY = 90


class Sheet(NamedTuple):
    """The last cell is the face that others see of a card in a hand."""

    fronts: Sequence[Side]
    back: Side

    @property
    def grid(self) -> tuple[int, int]:
        cells = len(self.fronts) + 1
        down = max(ceil(sqrt(cells * MOST_DOWN / MOST_ACROSS)), _LEAST)
        return max(ceil(cells / down), _LEAST), down

    def draw(self, pictures: Mapping[Side, bytes]) -> bytes:
        (across, down), (width, height) = self.grid, CELL
        image = Image.new("RGB", (across * width, down * height))
        for cell, side in [*enumerate(self.fronts), (across * down - 1, self.back)]:
            row, column = divmod(cell, across)
            image.paste(Image.open(BytesIO(pictures[side])), (column * width, row * height))
        image.save(file := BytesIO(), "jpeg", quality=_QUALITY)
        return file.getvalue()


def sheets(
    contents: Sequence[PrintedCard], pictures: Mapping[Side, bytes], largest: int | None
) -> Iterator[tuple[Sheet, bytes]]:
    """A custom deck has one back, so each back has sheets of its own."""
    for back in dict.fromkeys(card.back for card in contents):
        fronts = [card.front for card in contents if card.back == back]
        for start in range(0, len(fronts), _MOST_CARDS):
            yield from _within(largest, Sheet(fronts[start : start + _MOST_CARDS], back), pictures)


def _within(
    largest: int | None, sheet: Sheet, pictures: Mapping[Side, bytes]
) -> Iterator[tuple[Sheet, bytes]]:
    file, half = sheet.draw(pictures), len(sheet.fronts) // 2
    if largest is None or len(file) <= largest or not half:
        yield sheet, file
    else:
        for fronts in (sheet.fronts[:half], sheet.fronts[half:]):
            yield from _within(largest, Sheet(fronts, sheet.back), pictures)
