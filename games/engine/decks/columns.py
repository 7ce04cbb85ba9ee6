"""A deck list in columns: saved from a spreadsheet, or copied from a table."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from games.engine.decks.glossary import Glossary
from games.engine.decks.lines import Form, ListItem, read_line, tidy, unadorned
from games.engine.wording import quoted, squash

_SEPARATORS = "\t;,|"
_COUNT_HEADERS = ("count", "copies", "quantity", "qty", "amount", "howmany", "indeck", "cardcount")
_NUMBER_HEADERS = ("number", "num", "no", "n", "x", "#")
"""These may as well head the numbers of the rows."""
_COUNT = re.compile(r"['=]?[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?[x×]?", re.IGNORECASE)

Rows: TypeAlias = Mapping[int, list[str]]
"""Cells, by the line on which their row begins."""


def read_columns(text: str, glossary: Glossary) -> list[ListItem] | None:
    """The items of a table, or None if the text is not one."""
    splits = (_split(text, separator) for separator in _SEPARATORS if separator in text)
    rows = max(splits, key=lambda rows: _cards_by_column(rows, glossary).total(), default={})
    if not (found := _cards_by_column(rows, glossary)):
        return None
    names = max(sorted(found), key=found.__getitem__)
    cards = {line: row for line, row in rows.items() if glossary.card(_cell(row, names))}
    above = [row for line, row in rows.items() if line < min(cards)]
    counts = _count_column(above, cards)
    if counts is None:
        return None

    items: list[ListItem] = []
    for line, row in rows.items():
        name, count = _cell(row, names), _cell(row, counts)
        if line in cards or (name and _COUNT.fullmatch(count)):
            items.append(_item(line, name, count, glossary))
        elif line < min(cards) and sum(map(bool, row)) > 1:
            items.append(ListItem(line, " ".join(filter(None, row)), Form.HEADING))
        else:
            items += read_line(line, " ".join(filter(None, row)), glossary)
    return items


def _split(text: str, separator: str) -> Rows:
    reader = csv.reader(text.splitlines(keepends=True), delimiter=separator, skipinitialspace=True)
    rows, line = {}, 1
    for row in reader:
        rows[line] = [unadorned(tidy(cell)) for cell in row]
        line = reader.line_num + 1
    return rows


def _cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _cards_by_column(rows: Rows, glossary: Glossary) -> Counter[int]:
    """How often each column holds a card's name in a row that also holds a count."""
    return Counter(
        column
        for row in rows.values()
        if any(map(_COUNT.fullmatch, row))
        for column, cell in enumerate(row)
        if glossary.card(cell)
    )


def _count_column(above: list[list[str]], cards: Rows) -> int | None:
    """The column that a header names, or else the first of numbers that are not the rows' own."""
    headers = [[squash(cell).rstrip(":") for cell in row] for row in reversed(above)]

    def headed(words: tuple[str, ...]) -> list[int]:
        return [row.index(word) for word in words for row in headers if word in row]

    doubtful = [*headed(_NUMBER_HEADERS), *_numeric(cards)]
    likely = [column for column in doubtful if not _numbers_the_rows(cards, column)]
    return next(iter([*headed(_COUNT_HEADERS), *likely]), None)


def _numeric(cards: Rows) -> Iterator[int]:
    for column in range(max(map(len, cards.values()))):
        numbers = sum(bool(_COUNT.fullmatch(_cell(row, column))) for row in cards.values())
        if numbers * 2 >= len(cards):
            yield column


def _numbers_the_rows(cards: Rows, column: int) -> bool:
    """Whether a column only ever rises, where another could hold the counts."""
    cells = [_cell(row, column) for row in cards.values()]
    numbers = [int(found[1]) for cell in cells if (found := _COUNT.fullmatch(cell))]
    rises = len(numbers) > 2 and numbers == sorted(set(numbers))
    return rises and any(other != column for other in _numeric(cards))


def _item(line: int, name: str, count: str, glossary: Glossary) -> ListItem:
    card = glossary.card(name)
    if found := _COUNT.fullmatch(count):
        return ListItem(line, name, Form.COLUMNS, int(found[1]), card)
    given = f"{quoted(count)} is not a number of copies" if count else "the count is missing"
    return ListItem(line, name, Form.COLUMNS, card=card, fault=f"{given} for {card}.")
