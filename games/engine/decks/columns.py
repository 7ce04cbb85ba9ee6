"""A deck list in columns: saved from a spreadsheet, or copied from a table."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from games.engine.decks.errors import BadDeck
from games.engine.decks.glossary import Glossary, is_whole_deck, words_in
from games.engine.decks.items import BREAK, Form, ListItem, read_item
from games.engine.decks.lines import is_comment, read_line, tidy, unadorned
from games.engine.wording import quoted, series

_SEPARATORS = "\t;,|"
_COUNT = re.compile(r"['=]?[x×]? ?(\d{1,9})(?:[.,]0{1,2})? ?[x×]?", re.IGNORECASE)
_HASHED_VALUE = re.compile(r"#\d*|#+|#N/A|#[A-Z/0]+[!?]")
"""A row's number or a spreadsheet's error, which begins no comment."""
_COUNT_WORDS = {
    *("count", "copies", "quantity", "qty", "amount", "many", "in"),
    *("aantal", "antal", "anzahl", "cantidad", "quantidade", "quantità", "quantité"),
}
_BESIDE_COUNT_WORDS = {"card", "cards", "deck", "how", "main", "no", "num", "number", "of", "the"}
_NUMBER_HEADERS = {"x", "×", "number of cards"}
"""Not "No" or "#", which as often head the numbers of the cards in their set."""
_NAME_HEADERS = {"card", "name", "card name"}
_NOTE_HEADERS = {"note", "notes", "comment", "comments"}
_TICKS = {"yes", "y", "true", "x"}
_MOST_COLUMNS_NAMED = 8

Rows: TypeAlias = Mapping[int, list[str]]
"""Cells, by the line on which their row begins."""


def read_columns(lines: Sequence[str], glossary: Glossary) -> "Table | None":
    """The lines as a table, if they are one."""
    separators = (each for each in _SEPARATORS if any(each in line for line in lines))
    tables = (Table(lines, separator, glossary) for separator in separators)
    return max((each for each in tables if each.cards), key=_cards_found, default=None)


def _cards_found(table: "Table") -> int:
    return table.cards.total()


class Table:
    """Which column is which is taken from the headers, or from there being only one choice."""

    def __init__(self, lines: Sequence[str], separator: str, glossary: Glossary) -> None:
        self._lines, self._separator, self._glossary = lines, separator, glossary
        self._rows = _split(lines, separator)
        self._header_line = self._find_header()
        self._header = self._rows.get(self._header_line, [])
        self._body = {
            line: row
            for line, row in self._rows.items()
            if line > self._header_line and not self._is_plain_line(row)
        }
        self._entries = [row for row in self._body.values() if self._is_entry(row)]
        self.cards = Counter(
            column for row in self._entries for column, cell in enumerate(row) if self._card(cell)
        )
        """How often each column names a card in a row that holds a number."""

    def read(self) -> tuple[list[ListItem], list[str]]:
        """The items, and a note if any column is left out."""
        self._check_quotes()
        names, counts = self._name_column(), self._count_column()
        items = []
        for line, row in self._rows.items():
            if line in self._body and row != self._header:
                items += self._read_row(line, row, names, counts)
            elif line < self._header_line and self._is_title(row):
                items.append(ListItem(line, " ".join(filter(None, row)), Form.TITLE))
            elif row != self._header:
                plain = self._lines[line - 1].strip(f"{self._separator} ")
                items += read_line(line, plain, self._glossary)
        filled = {column for row in self._entries for column, cell in enumerate(row) if cell}
        unread = sorted(filled - {names, counts})
        return items, [f"Left out of each row: {self._named(unread)}."] if unread else []

    def _card(self, cell: str) -> bool:
        """Whether a cell is a card's name, with at most a remark such as its set."""
        if not BREAK.search(cell):
            return bool(self._glossary.card(cell))
        item = read_item(0, cell, self._glossary)
        return bool(item.card) and not item.counted

    def _is_entry(self, row: Sequence[str]) -> bool:
        return any(map(_COUNT.fullmatch, row)) and any(map(self._card, row))

    def _find_header(self) -> int:
        """The first row to name a count, or else the last of words above the cards. 0 for none."""
        wordy = []
        for line, row in self._rows.items():
            if self._is_entry(row):
                break
            if sum(any(map(str.isalpha, cell)) or cell == "#" for cell in row) < 2:
                continue
            if any(map(_names_a_count, row)):
                return line
            if not any(map(_COUNT.fullmatch, row)):
                wordy.append(line)
        return wordy[-1] if wordy and not self._has_card_line(self._rows[wordy[-1]]) else 0

    def _has_card_line(self, row: Sequence[str]) -> bool:
        return any(item.card for cell in row for item in read_line(0, cell, self._glossary))

    def _is_plain_line(self, row: Sequence[str]) -> bool:
        """A comment, or a line such as "2 Bomber # beats Tank, RPG, 3", only looks like a row."""
        first = next(filter(None, row), "")
        if is_comment(first) and not _HASHED_VALUE.fullmatch(first):
            return True
        return not self._header and not self._glossary.card(first) and self._has_card_line([first])

    def _is_title(self, row: Sequence[str]) -> bool:
        return sum(map(bool, row)) > 1 or any(map(self._card, row))

    def _check_quotes(self) -> None:
        """A stray quotation mark makes one cell of all the rows up to the next."""
        for line, text in enumerate(self._lines, start=1):
            if line not in self._rows and self._is_entry(_cells(text.split(self._separator))):
                raise BadDeck([f"Line {line} is inside a quotation that begins above. Close it."])

    def _name_column(self) -> int:
        headed = [each for each in self.cards if self._heading(each) in _NAME_HEADERS]
        counts = sum(map(_names_a_count, self._header)) or len(self._numeric())
        if len(self.cards) > 1 and (counts > 1 or len(headed) > 1):
            advice = "Put all the cards in one column, with their counts in another."
            raise BadDeck([f"There are cards in {self._named(sorted(self.cards))}. {advice}"])
        return max(headed or sorted(self.cards), key=self.cards.__getitem__)

    def _count_column(self) -> int:
        named = [column for column, cell in enumerate(self._header) if _names_a_count(cell)]
        if len(named) == 1:
            return named[0]
        numeric = self._numeric()
        possible = named or [each for each in numeric if not self._numbers_the_rows(each)]
        if len(possible) == 1 and self._heading(possible[0]) in {"", *_NUMBER_HEADERS}:
            return possible[0]
        doubt = f"Is it {self._named(possible or numeric, 'or')}? " if numeric else ""
        advice = "Put the header Count above that column, and no other."
        raise BadDeck([f"No header says which column is the number of copies. {doubt}{advice}"])

    def _numeric(self) -> list[int]:
        numbers = Counter(
            column
            for row in self._entries
            for column, cell in enumerate(row)
            if _COUNT.fullmatch(cell)
        )
        return sorted(numbers)

    def _numbers_the_rows(self, column: int) -> bool:
        """Whether a column runs 1, 2, 3 and so on."""
        cells = (_cell(row, column) for row in self._entries)
        rises = all(cell == str(number) for number, cell in enumerate(cells, start=1))
        return rises and len(self._entries) > 2

    def _read_row(self, line: int, row: list[str], names: int, counts: int) -> list[ListItem]:
        name, count = _cell(row, names), _cell(row, counts)
        item, found = read_item(line, name, self._glossary), _COUNT.fullmatch(count)
        if not (item.card and not item.counted) and not (name and found):
            items = read_line(line, " ".join(filter(None, row)), self._glossary)
            is_a_line = sum(map(bool, row)) == 1 and all(each.counted for each in items)
            if any(each.card for each in items) and not is_a_line:
                return [replace(items[0], fault="its cells are not in the table's columns.")]
            return items
        if item.card and item.counted:
            return [replace(item, fault=f"{quoted(name)} has another count beside it.")]
        item = replace(item, form=Form.COLUMNS, aside=any(self._marks_of_a_sideboard(row)))
        if found:
            return [replace(item, count=int(found[1]))]
        given = f"{quoted(count)} is not a number of copies" if count else "the count is missing"
        return [replace(item, fault=f"{given} for {item.card}.")]

    def _marks_of_a_sideboard(self, row: Sequence[str]) -> Iterator[bool]:
        for column, cell in enumerate(row):
            heading = self._heading(column)
            if cell.lower() in _TICKS and heading != "board":
                yield self._glossary.is_sideboard(heading)
            elif cell and heading == "board":
                yield not is_whole_deck(cell)
            elif cell and heading not in _NOTE_HEADERS:
                yield self._glossary.is_sideboard(cell)

    def _heading(self, column: int) -> str:
        return _cell(self._header, column).lower().rstrip(":")

    def _named(self, columns: Sequence[int], joiner: str = "and") -> str:
        def name(column: int) -> str:
            header = _cell(self._header, column)
            return f"column {column + 1} ({quoted(header)})" if header else f"column {column + 1}"

        more = ["others"] if len(columns) > _MOST_COLUMNS_NAMED else []
        return series([*map(name, columns[:_MOST_COLUMNS_NAMED]), *more], joiner)


def _split(lines: Sequence[str], separator: str) -> Rows:
    reader = csv.reader((f"{each}\n" for each in lines), delimiter=separator, skipinitialspace=True)
    rows, line = {}, 1
    for row in reader:
        rows[line] = _cells(row)
        line = reader.line_num + 1
    return rows


def _cells(row: Iterable[str]) -> list[str]:
    return [unadorned(tidy(cell)) for cell in row]


def _cell(row: Sequence[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def _names_a_count(header: str) -> bool:
    """As "Qty" and "Number of copies" do, and "Max copies" does not."""
    words = set(words_in(header))
    return bool(words & _COUNT_WORDS) and words <= _COUNT_WORDS | _BESIDE_COUNT_WORDS
