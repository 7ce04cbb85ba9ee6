"""A whole deck list: which lines are cards, which are headings, and which are mistakes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

import charset_normalizer

from games.engine.decks.columns import read_columns
from games.engine.decks.glossary import Glossary
from games.engine.decks.lines import Entry, Form, read_line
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
        entries = _entries(text, glossary)
        listed, passed_over = [], []
        for entry, is_heading in zip(entries, _headings(entries, glossary), strict=True):
            if not is_heading:
                listed.append(entry)
            elif entry.form is not Form.HEADING and not glossary.is_group(entry.typed):
                passed_over.append(f"Line {entry.line}, {quoted(entry.typed)}, is read as a title.")
        if not listed:
            raise BadDeck(["The list names no card. Write one to a line, such as “3 Name”."])
        if (size := sum(entry.count for entry in listed)) > MOST_CARDS:
            raise BadDeck([f"The list has {size:,} cards, and the most is {MOST_CARDS}."])

        meant = [entry.card or glossary.suggestion(entry.typed) for entry in listed]
        copies = Counter[str]()
        for entry, card in zip(listed, meant, strict=True):
            copies[card or ""] += entry.count
        if problems := list(_problems(listed, meant)):
            sure = all(meant) and not any(entry.fault for entry in listed)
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


def _entries(text: str, glossary: Glossary) -> list[Entry]:
    check_size(len(text))
    lines = text.splitlines()
    if sum(any(map(str.isalnum, line)) for line in lines) > _MOST_LINES:
        raise BadDeck([f"A deck list may have {_MOST_LINES:,} lines at most."])
    for number, line in enumerate(lines, start=1):
        if len(line) > _LONGEST_LINE:
            raise BadDeck([f"Line {number} is longer than {_LONGEST_LINE:,} characters."])
    return read_columns(text, glossary) or [
        entry
        for number, line in enumerate(lines, start=1)
        for entry in read_line(number, line, glossary)
    ]


def _headings(entries: Sequence[Entry], glossary: Glossary) -> Iterator[bool]:
    """Words that name no card are a heading only where one would stand, and never if misspelt."""
    cards = [entry for entry in entries if entry.card]
    forms = {entry.form for entry in cards}
    filled = {entry.line for entry in entries}
    card_lines = {entry.line for entry in cards}
    for entry in entries:
        if entry.card or entry.form is Form.HEADING:
            yield entry.form is Form.HEADING
        elif glossary.is_misspelt_card(entry.typed):
            yield entry.form is Form.BARE and glossary.is_group(entry.typed)
        elif glossary.is_group(entry.typed):
            yield entry.form is not Form.COUNT_FIRST or "card" in entry.typed.lower()
        elif cards and entry.line < cards[0].line:
            yield entry.form is Form.BARE or (
                entry.form is Form.COUNT_LAST and entry.form not in forms
            )
        else:
            opens_a_paragraph = entry.line - 1 not in filled and entry.line + 1 in card_lines
            yield entry.form is Form.BARE and opens_a_paragraph


def _problems(listed: Sequence[Entry], meant: Sequence[str | None]) -> Iterator[str]:
    for entry, guess in zip(listed, meant, strict=True):
        if entry.fault:
            yield f"Line {entry.line}: {entry.fault}"
        elif not entry.card:
            advice = f"Did you mean {guess}?" if guess else "If it is a heading, begin it with #."
            yield f"Line {entry.line}: there is no card called {quoted(entry.typed)}. {advice}"
