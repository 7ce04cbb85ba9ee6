"""A whole deck list: which lines are cards, which are headings, and which are mistakes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

import charset_normalizer

from games.engine.decks.columns import read_columns
from games.engine.decks.glossary import Glossary
from games.engine.decks.lines import Form, ListItem, read_line
from games.engine.options import BadSetup
from games.engine.wording import quoted

MOST_BYTES = 64 * 1024
MOST_CARDS = 500
_MOST_LINES = 2000
_LONGEST_LINE = 1000

Copies: TypeAlias = Mapping[str, int]
"""How many there are of each card, by name."""


class BadDeck(BadSetup):
    def __init__(self, problems: Sequence[str], understood: Copies | None = None) -> None:
        super().__init__(" ".join(problems))
        self.problems = problems
        self.understood = understood
        """The deck that was probably meant, if every faulty line has a likely reading."""


@dataclass(frozen=True, slots=True)
class DeckList:
    copies: Copies
    passed_over: Sequence[str]
    """The lines taken for titles or headings on a guess, so that the reader can be told."""

    @classmethod
    def read(cls, text: str, glossary: Glossary) -> Self:
        items = _items(text, glossary)
        listed, passed_over = [], []
        for item, is_heading in zip(items, _headings(items, glossary), strict=True):
            if not is_heading:
                listed.append(item)
            elif item.form is not Form.HEADING and not glossary.is_group(item.typed):
                passed_over.append(f"Line {item.line}, {quoted(item.typed)}, is read as a title.")
        if not listed:
            raise BadDeck(["The list names no card. Write one to a line, such as “3 Name”."])
        if (size := sum(item.count for item in listed)) > MOST_CARDS:
            raise BadDeck([f"The list has {size:,} cards, and the most is {MOST_CARDS}."])

        meant = [item.card or glossary.suggestion(item.typed) for item in listed]
        copies = Counter[str]()
        for item, card in zip(listed, meant, strict=True):
            copies[card or ""] += item.count
        if problems := list(_problems(listed, meant)):
            sure = all(meant) and not any(item.fault for item in listed)
            raise BadDeck(problems, +copies if sure else None)
        return cls(+copies, passed_over)


def decode(file: bytes) -> str:
    """The text of a deck's file."""
    check_size(len(file))
    text = charset_normalizer.from_bytes(file).best()
    if text is None:
        raise BadDeck(["That is not a text file. Save the list as plain text or CSV."])
    return str(text)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise BadDeck([f"A deck list may be {MOST_BYTES // 1024} KB at most, and this is larger."])


def _items(text: str, glossary: Glossary) -> list[ListItem]:
    check_size(len(text))
    lines = text.splitlines()
    if sum(any(map(str.isalnum, line)) for line in lines) > _MOST_LINES:
        raise BadDeck([f"A deck list may have {_MOST_LINES:,} lines at most."])
    for number, line in enumerate(lines, start=1):
        if len(line) > _LONGEST_LINE:
            raise BadDeck([f"Line {number} is longer than {_LONGEST_LINE:,} characters."])
    return read_columns(text, glossary) or [
        item
        for number, line in enumerate(lines, start=1)
        for item in read_line(number, line, glossary)
    ]


def _headings(items: Sequence[ListItem], glossary: Glossary) -> Iterator[bool]:
    """Words that name no card are a heading only where one would stand, and never if misspelt."""
    cards = [item for item in items if item.card]
    forms = {item.form for item in cards}
    filled = {item.line for item in items}
    card_lines = {item.line for item in cards}
    for item in items:
        if item.card or item.form is Form.HEADING:
            yield item.form is Form.HEADING
        elif glossary.is_misspelt_card(item.typed):
            yield item.form is Form.BARE and glossary.is_group(item.typed)
        elif glossary.is_group(item.typed):
            yield item.form is not Form.COUNT_FIRST or "card" in item.typed.lower()
        elif cards and item.line < cards[0].line:
            yield item.form is Form.BARE or (
                item.form is Form.COUNT_LAST and item.form not in forms
            )
        else:
            opens_a_paragraph = item.line - 1 not in filled and item.line + 1 in card_lines
            yield item.form is Form.BARE and opens_a_paragraph


def _problems(listed: Sequence[ListItem], meant: Sequence[str | None]) -> Iterator[str]:
    for item, guess in zip(listed, meant, strict=True):
        if item.fault:
            yield f"Line {item.line}: {item.fault}"
        elif not item.card:
            advice = f"Did you mean {guess}?" if guess else "If it is a heading, begin it with #."
            yield f"Line {item.line}: there is no card called {quoted(item.typed)}. {advice}"
