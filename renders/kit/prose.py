"""Rules text: sentences wrapped and centred, with their key words in bold."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Point
from renders.kit.lettering import Style

NO_STRESS = re.compile(r"(?!)")
_LEADING = 1.24
_SENTENCE_GAP = 0.24
_SPACE = 0.27
_SMALLEST_SIZE = 12
_BALANCING_STEP = 12


class _Word(NamedTuple):
    text: str
    style: Style
    advance: float
    """Its width, with the space after it."""


_Line = list[_Word]


@dataclass(frozen=True, slots=True)
class Prose:
    paragraphs: list[list[_Line]]
    size: int

    @classmethod
    def set(
        cls, sentences: Sequence[str], stress: re.Pattern[str], style: Style, room: Box
    ) -> "Prose":
        """Wrap each sentence, at the largest size up to the style's at which they all fit."""
        while True:
            prose = cls([_lines(each, stress, style, room.width) for each in sentences], style.size)
            if prose.height <= room.height or style.size <= _SMALLEST_SIZE:
                return prose
            style = style.sized(style.size - 1)

    @property
    def height(self) -> float:
        lines, gaps = sum(map(len, self.paragraphs)), max(len(self.paragraphs) - 1, 0)
        return self.size * (lines * _LEADING + gaps * _SENTENCE_GAP)

    def draw(self, canvas: Canvas, centre: Point) -> None:
        y = centre.y - (self.height - self.size * _LEADING) / 2
        for paragraph in self.paragraphs:
            for line in paragraph:
                x = centre.x - _width(line) / 2
                for word in line:
                    canvas.write(word.text, Point(x, y), word.style, Align.LEFT)
                    x += word.advance
                y += self.size * _LEADING
            y += self.size * _SENTENCE_GAP


@lru_cache(maxsize=512)
def _lines(sentence: str, stress: re.Pattern[str], style: Style, width: float) -> list[_Line]:
    return _balanced(list(_words(sentence, stress, style)), width)


def _words(sentence: str, stress: re.Pattern[str], style: Style) -> Iterator[_Word]:
    stressed = [range(*found.span()) for found in stress.finditer(sentence)]
    for word in re.finditer(r"\S+", sentence):
        is_bold = any(word.start() in span for span in stressed)
        own = style._replace(face=Face.HEAVY) if is_bold else style
        yield _Word(word[0], own, own.width_of(word[0]) + own.size * _SPACE)


def _width(line: _Line) -> float:
    return sum(word.advance for word in line) - line[-1].style.size * _SPACE


def _wrapped(words: _Line, width: float) -> list[_Line]:
    lines: list[_Line] = []
    for word in words:
        if lines and _width([*lines[-1], word]) <= width:
            lines[-1].append(word)
        else:
            lines.append([word])
    return lines


def _balanced(words: _Line, width: float) -> list[_Line]:
    """As few lines as fit, made as even as they can be, so that no word is left on its own."""
    lines = _wrapped(words, width)
    for narrower in range(int(width), 0, -_BALANCING_STEP):
        if len(tighter := _wrapped(words, narrower)) > len(lines):
            break
        lines = tighter
    return lines
