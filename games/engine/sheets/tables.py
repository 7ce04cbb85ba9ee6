"""Finding the tables in a sheet: each header, and the rows beneath it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from games.engine.decks import AnyPool
from games.engine.sheets.cells import Choice, Flag
from games.engine.sheets.draft import (
    BLURB,
    CARD,
    COPIES,
    GUIDE_SHEETS,
    STARTER,
    STARTER_HEADERS,
    Draft,
    Row,
    StarterRow,
)
from games.engine.sheets.files import UNSAVED, Sheet
from games.engine.sheets.names import Headers, Vocabulary, key, one_line
from games.engine.sheets.problems import Findings, Misread, Place
from games.engine.sheets.schema import CARDS, NAME, STARTERS, Layout, layout_for, layouts_of
from games.engine.wording import quoted, series

_SYNONYMS = {
    CARDS: {"card": NAME, "cardname": NAME, "flavourtext": "flavour", "flavortext": "flavour"},
    STARTERS: {"deck": STARTER, "name": CARD, "cardname": CARD, "count": COPIES},
}
_SUMS = {"total", "totals", "sum", "average", "mean"}
_MISSPELT, _MISNAMED = 80, 70
_FAILED_FORMULA = re.compile(r"#(N/A|[A-Z][A-Z/0]+[!?])|Err:[0-9]+")
_ALPHABET = 26


def letter(index: int) -> str:
    """A column as a spreadsheet names it, from 0."""
    rounds, last = divmod(index, _ALPHABET)
    return (letter(rounds - 1) if rounds else "") + chr(ord("A") + last)


def key_headers(shipped: AnyPool) -> list[str]:
    """The words of which every header has one."""
    named = (layout.key_header for layout in layouts_of(type(shipped)))
    return [*named, STARTER, CARD, "card name"]


@dataclass(slots=True)
class _Header:
    table: str
    place: Place
    typed: Sequence[str]
    indexes: dict[str, int]
    unread: set[int] = field(default_factory=set)
    """The other columns that have turned out to hold something."""


class TableFinder:
    def __init__(self, shipped: AnyPool, file_name: str, findings: Findings) -> None:
        self.draft = Draft()
        self._shipped, self._file_name, self._findings = shipped, file_name, findings
        self._shipped_cards = Vocabulary(shipped.cards)
        self._layouts: dict[str, list[Layout]] = {}
        for layout in layouts_of(type(shipped)):
            self._layouts.setdefault(layout.table, []).append(layout)
        self._headers = {STARTERS: Headers(STARTER_HEADERS)} | {
            table: Headers(header for layout in layouts for header in _headers_of(layout))
            for table, layouts in self._layouts.items()
        }
        self._titles = Headers([STARTERS, *(each.title for each in layouts_of(type(shipped)))])

    def read(self, sheet: Sheet) -> None:
        header: _Header | None = None
        above = []
        for number, cells in enumerate(sheet.rows, start=1):
            if not any(cells) or not any(map(one_line, cells)):
                continue
            if found := self._header(Place(sheet.name, number), cells, is_first=header is None):
                header = found
            elif header:
                self._row(header, replace(header.place, row=number), cells)
            else:
                above.append(number)
        if above:
            self._passed_over(sheet, above, has_header=header is not None)

    def _passed_over(self, sheet: Sheet, rows: Sequence[int], has_header: bool) -> None:
        place = Place(sheet.name)
        if has_header:
            which = f"Rows {rows[0]} to {rows[-1]} are" if rows[1:] else f"Row {rows[0]} is"
            self._findings.note(place, f"{which} above the header, and not read.")
        elif not sheet.name or self._titles.find(sheet.name):
            advice = "Copy one from the template, or write name, type and the other columns."
            self._findings.problems.append(place.problem("There is no header row.", advice))
        elif sheet.name not in GUIDE_SHEETS:
            self._findings.note(place, f"No header has a column {NAME}, so it is not read.")

    def _header(self, place: Place, cells: Sequence[str], is_first: bool) -> _Header | None:
        """Further down, a row must be mostly headers, since a card may be called Name."""
        for table, terms in self._headers.items():
            synonyms = _SYNONYMS.get(table, {})
            known = [terms.find(cell) or synonyms.get(key(cell)) for cell in cells]
            found = set(filter(None, known))
            needed = {STARTER, CARD} if table == STARTERS else {self._layouts[table][0].key_header}
            enough = 2 if is_first else max(2, sum(map(bool, cells)) // 2 + 1)
            if table != CARDS and place.sheet in GUIDE_SHEETS:
                continue
            if table == STARTERS and len(found) <= sum(map(bool, map(self._of_cards, cells))):
                continue
            if needed <= found and len(found) >= enough:
                return self._begin(table, place, cells, known)
        return None

    def _of_cards(self, cell: str) -> str | None:
        return self._headers[CARDS].find(cell)

    def _begin(
        self, table: str, place: Place, cells: Sequence[str], known: Sequence[str | None]
    ) -> _Header:
        indexes: dict[str, int] = {}
        proper = {self._headers[table].find(cell) for cell in cells}
        for index, header in enumerate(known):
            if header is None or (header in proper and not self._headers[table].find(cells[index])):
                continue
            if indexes.setdefault(header, index) != index:
                twice = f"Column {letter(indexes[header])} is also headed {header}."
                problem = place.problem(twice, "Rename or delete one.", letter(index))
                self._findings.problems.append(problem)
        letters = {header: letter(index) for header, index in indexes.items()}
        return _Header(table, replace(place, letters=letters), cells, indexes)

    def _row(self, header: _Header, place: Place, row: Sequence[str]) -> None:
        for index, cell in enumerate(row):
            if cell and index not in header.indexes.values() and cell.strip():
                self._unread(header, place, index)
        cells = {name: row[at] if at < len(row) else "" for name, at in header.indexes.items()}
        if not any(map(one_line, cells.values())):
            return
        sound = not [name for name in cells if not self._is_a_value(place, name, cells[name])]
        if header.table != STARTERS:
            self._entry(header.table, place, cells, sound)
        elif sound:
            self._starter(place, cells)

    def _unread(self, header: _Header, place: Place, index: int) -> None:
        if index >= len(header.typed):
            advice = "Put quotation marks round any cell that has a comma in it."
            problem = place.problem("It has more cells than the header.", advice, letter(index))
            self._findings.problems.append(problem)
        elif index not in header.unread:
            header.unread.add(index)
            typed = header.typed[index]
            lacking = (each for each in self._headers[header.table] if each not in header.indexes)
            # A slip seldom takes the first letter, and "Notes" is no misspelling of votes.
            alike = (each for each in lacking if key(typed).startswith(each[0]))
            if meant := Vocabulary(alike).nearest(typed, _MISSPELT):
                unknown, advice = f"There is no column {quoted(typed)}.", f"Did you mean {meant}?"
                self._findings.problems.append(header.place.problem(unknown, advice, letter(index)))
            else:
                why = f"{quoted(typed)} is not one of our columns" if typed else "It has no header"
                self._findings.note(Place(place.sheet), f"{why}, so it is not read.", letter(index))

    def _is_a_value(self, place: Place, header: str, cell: str) -> bool:
        with self._findings.at(place, header):
            if cell == UNSAVED:
                advice = "Open the file in a spreadsheet program and save it again."
                raise Misread("Its formula was saved without its value.", advice)
            if _FAILED_FORMULA.fullmatch(cell):
                raise Misread(f"Its formula gives {cell}", "Mend it, or type the value.")
            return True
        return False

    def _starter(self, place: Place, cells: Mapping[str, str]) -> None:
        starter, earlier = one_line(cells[STARTER]), self.draft.starters
        if not starter and earlier and earlier[-1].place.letters is place.letters:
            starter = earlier[-1].starter
        copies, blurb = cells.get(COPIES, "1"), cells.get(BLURB, "")
        earlier.append(StarterRow(place, starter, one_line(cells[CARD]), copies, blurb))

    def _entry(self, table: str, place: Place, cells: dict[str, str], sound: bool) -> None:
        layouts = self._layouts[table]
        filled = [cell for cell in cells.values() if cell.strip()]
        name = one_line(cells.pop(layouts[0].key_header))
        if table == CARDS and len(filled) == 1 and name and len(cells) > 1:
            self._findings.note(place, f"It has only {quoted(name)}, so it is not read as a card.")
            return
        if key(name) in _SUMS and not any(map(str.isalpha, "".join(cells.values()))):
            self._findings.note(place, f"{quoted(name)} is taken for a sum, and not read.")
            return
        layout = layouts[0] if sound else None
        if layout and layout.tag:
            header, layout = layout.tag[0], None
            with self._findings.at(place, header):
                layout = self._type_of(place, name, cells.pop(header, ""), cells)
        if layout:
            self._check_foreign(place, layout, cells)
        self.draft.rows.append(Row(place, table, name, layout, cells))

    def _type_of(self, place: Place, name: str, typed: str, cells: Mapping[str, str]) -> Layout:
        """By its cell, or its sheet's name, or the shipped card, or the columns that it fills."""
        layouts = {each.tag[1]: each for each in self._layouts[CARDS] if each.tag}
        types = Choice(layouts)
        if key(typed):
            return layouts[types.read(typed, {})]
        title = key(place.sheet or self._file_name)
        named = [each for tag, each in layouts.items() if key(tag) in title]
        if len(named) == 1 and place.sheet:
            return named[0]
        if known := self._shipped_cards.find(name):
            return layout_for(type(self._shipped), self._shipped[known])
        self._check_for_a_slip(name, cells)
        fitting = [each for each in layouts.values() if _fits(each, cells)]
        for candidates in (fitting, named):
            if len(candidates) == 1:
                return candidates[0]
        raise Misread("The card's type is not given.", f"In a column type, write {types.hint}.")

    def _check_for_a_slip(self, name: str, cells: Mapping[str, str]) -> None:
        """A row that could only change a shipped card has probably misspelt its name."""
        if near := self._shipped_cards.nearest(name, _MISNAMED):
            layout = layout_for(type(self._shipped), self._shipped[near])
            lacking = [
                it.header for it in layout.columns if it.is_needed and it.header not in cells
            ]
            if lacking and not any(_foreign(layout, cells)):
                advice = f"Did you mean {near}? A new card like it needs {series(lacking)}."
                raise Misread(f"No shipped card is called {quoted(name)}.", advice, header=NAME)

    def _check_foreign(self, place: Place, layout: Layout, cells: Mapping[str, str]) -> None:
        """In a sheet of several types, each leaves the others' columns empty."""
        for header in _foreign(layout, cells):
            owners = [it.title for it in self._layouts[layout.table] if header in _headers_of(it)]
            advice = f"Empty the cell. It is for the type {series(owners, 'or')}."
            problem = place.problem(f"The type {layout.title} has no {header}.", advice, header)
            self._findings.problems.append(problem)


def _headers_of(layout: Layout) -> list[str]:
    tag = layout.tag[:1] if layout.tag else ()
    return [layout.key_header, *tag, *(column.header for column in layout.columns)]


def _foreign(layout: Layout, cells: Mapping[str, str]) -> Iterator[str]:
    own = _headers_of(layout)
    for header, cell in cells.items():
        if (
            header not in own
            and not Flag().is_blank(cell)
            and key(cell) not in ("0", "no", "false")
        ):
            yield header


def _fits(layout: Layout, cells: Mapping[str, str]) -> bool:
    needed = (column.header for column in layout.columns if column.is_needed)
    return all(cells.get(each, "").strip() for each in needed) and not any(_foreign(layout, cells))
