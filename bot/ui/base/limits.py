"""Discord's limits, and ways to stay inside them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

PLAIN_TEXT = 2000
LAYOUT_TEXT = 4000
COMPONENTS = 40
"""In one message, nested ones included."""
FILES = 10
REQUEST_BYTES = 24 * 2**20
"""Of files in one message, with room to spare for the rest of it."""
ALT_TEXT = 1024
BUTTON_LABEL = 80
BUTTONS_IN_A_ROW = 5
CHOICES = 25
"""In one select, or one answer to autocomplete."""
CHOICE_TEXT = 100
PLACEHOLDER = 150
FORM_TITLE = 45
FORM_TEXT = 4000


def clip(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1].rstrip()}…"


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def pages(lines: Iterable[str], limit: int) -> Iterator[list[str]]:
    """Share lines out, in order, so that each share fits the limit once joined by newlines."""
    page: list[str] = []
    length = 0
    for line in lines:
        if page and length + len(line) > limit:
            yield page
            page, length = [], 0
        page.append(clip(line, limit))
        length += len(line) + 1
    if page:
        yield page
