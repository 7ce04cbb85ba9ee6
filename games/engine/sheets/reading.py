"""A designer's file as a set of cards."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from games.engine.content import BrokenContent, canonical
from games.engine.decks import AnyPool, Starter
from games.engine.decks.spreadsheet_bounds import SIGNATURE
from games.engine.sheets import files
from games.engine.sheets.advice import Adviser
from games.engine.sheets.changes import Changes, compare
from games.engine.sheets.draft import Draft, Row
from games.engine.sheets.entries import Entry, read_entry
from games.engine.sheets.limits import LARGEST_FILE, MEGABYTE, excesses_of_set, most_entries
from games.engine.sheets.markers import ICONS
from games.engine.sheets.names import Names, Terms, Vocabulary, key, new_name
from games.engine.sheets.problems import BadSet, Findings, Misread, Place, Problem, refusal
from games.engine.sheets.schema import CARDS, STARTERS, layouts_of
from games.engine.sheets.starters import Listed, legal_starters, listed_starters
from games.engine.sheets.tables import TableFinder, key_headers
from games.engine.sheets.toml_file import toml_draft
from games.engine.wording import quoted, squash

_TOML_HEADING = re.compile(r"^\[(cards|starters)[.\]]", re.MULTILINE)
_MOST_NOTES = 100


@dataclass(frozen=True, slots=True)
class Reading:
    source: str
    whole: bool
    """Whether the file had starters. If not, its cards were laid over the shipped set."""
    changes: Changes
    """From the shipped set."""
    notes: tuple[str, ...]
    """Whatever was passed over or put right, a sentence each."""


def check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise refusal(f"A file of cards may be {LARGEST_FILE // MEGABYTE} MB at most.")


def read_set(shipped: AnyPool, data: bytes, file_name: str, icons: Iterable[str]) -> Reading:
    """Raises `BadSet` with every problem. A stranger's file is read by `bot.workshop.checking`."""
    check_size(data)
    findings = Findings()
    draft = _draft(shipped, data, file_name, findings)
    if not draft.rows:
        findings.refuse_if_any()
        advice = "Put them under a header row like the template's."
        raise BadSet([Problem("The file has no cards.", advice), *map(Problem, _told(findings))])
    cards = _Assembly(shipped, draft, findings).build(Vocabulary(icons))
    return Reading(cards.source, bool(draft.starters), compare(shipped, cards), _told(findings))


def _draft(shipped: AnyPool, data: bytes, file_name: str, findings: Findings) -> Draft:
    """What is in a file counts for more than its name."""
    if data.startswith(SIGNATURE):
        sheets = files.workbook_sheets(data)
    else:
        text = files.text_of(data, findings)
        if file_name.lower().endswith(".toml") or _TOML_HEADING.search(text):
            return toml_draft(shipped, text, findings)
        sheets = [files.csv_sheet(text, key_headers(shipped))]
    finder = TableFinder(shipped, file_name, findings)
    for sheet in sheets:
        finder.read(sheet)
    return finder.draft


def _name_for(typed: str, shipped: Vocabulary) -> str:
    """A shipped name in other letter case is that name, but "Tank!" was meant to be another."""
    if (known := shipped.find(typed)) and squash(known) == squash(typed):
        return known
    name = new_name(typed)
    if known:
        raise Misread(f"{quoted(name)} is too like {known}.", "Add a word or a number to it.")
    return name


def _told(findings: Findings) -> tuple[str, ...]:
    more = len(findings.notes) - _MOST_NOTES
    return (*findings.notes[:_MOST_NOTES], *[f"There are {more:,} more notes."] * (more > 0))


class _Assembly:
    """Whatever equals a shipped entry is stored as that is, so equal sets get equal digests."""

    def __init__(self, shipped: AnyPool, draft: Draft, findings: Findings) -> None:
        self._shipped, self._draft, self._findings = shipped, draft, findings
        self._stored: dict[str, Any] = json.loads(shipped.source)
        self._key_headers = {it.table: it.key_header for it in layouts_of(type(shipped))}
        self._adviser = Adviser(shipped)
        self._nameless: list[Row] = []
        """Those whose names are refused, and whose other cells are checked all the same."""
        self._rows = {table: self._named_rows(table) for table in self._key_headers}

    def build(self, icons: Vocabulary) -> AnyPool:
        tables = {table: self._kept(table) for table in self._rows}
        names: dict[str, Vocabulary] = {
            table: Terms([*tables[table], *self._rows[table]]) for table in tables
        }
        names[ICONS] = icons
        faulty = set[str]()
        for table, rows in self._rows.items():
            for name, row in rows.items():
                if entry := self._entry(name, row, names):
                    tables[table][name] = entry
                else:
                    faulty.add(name)
                    tables[table].pop(name, None)
        for row in self._nameless:
            self._entry("this card", row, names)
        models: dict[str, Any] = {
            table: {name: entry.model for name, entry in entries.items()}
            for table, entries in tables.items()
        }
        cards = type(self._shipped).model_construct(**models, starters={}, source="")
        self._check_between_cards(cards, faulty)
        starters = legal_starters(self._listed(names), cards, faulty, self._findings)
        self._findings.refuse_if_any()
        return self._parsed(tables, starters)

    def _named_rows(self, table: str) -> dict[str, Row]:
        rows = [row for row in self._draft.rows if row.table == table]
        if len(rows) > (most := most_entries(table)):
            raise refusal(f"The file has {len(rows):,} {table}, and the most is {most:,}.")
        shipped, header = Vocabulary(getattr(self._shipped, table)), self._key_headers[table]
        named: dict[str, Row] = {}
        first: dict[str, Place] = {}
        for row in rows:
            with self._findings.at(row.place, header):
                if not row.name:
                    raise Misread("The row has no name.", "Name it, or delete the row.")
                name = _name_for(row.name, shipped)
                if (place := first.setdefault(key(name), row.place)) is not row.place:
                    raise Misread(f"{quoted(name)} is also at {place}.", "Rename or delete one.")
                if name != row.name:
                    self._findings.note(row.place, f"{quoted(row.name)} is read as {name}.")
                named[name] = row
                continue
            self._nameless.append(row)
        return named

    def _kept(self, table: str) -> dict[str, Entry]:
        """The shipped entries that the file leaves alone. A whole set has only its own."""
        if self._draft.starters and self._rows[table]:
            return {}
        shipped = getattr(self._shipped, table)
        return {name: Entry(self._stored[table][name], model) for name, model in shipped.items()}

    def _entry(self, name: str, row: Row, names: Names) -> Entry | None:
        """A shipped card keeps what it has in any column that the sheet lacks."""
        if row.layout is None:
            return None
        before = getattr(self._shipped, row.table).get(name)
        kept = row.layout.write(before) if type(before) is row.layout.model else {}
        cells = kept | row.cells
        entry = read_entry(row.place, row.layout, name, cells, names, self._findings, self._adviser)
        if entry and entry.model == before:
            return Entry(self._stored[row.table][name], before)
        return entry

    def _check_between_cards(self, cards: AnyPool, faulty: set[str]) -> None:
        for problem in cards.card_problems():
            if not any(name in problem for name in faulty):
                about = [name for name in self._rows[CARDS] if problem.startswith(f"{name} ")]
                place = self._rows[CARDS][max(about, key=len)].place if about else Place()
                self._findings.problems.append(place.problem(f"{problem}."))

    def _listed(self, names: Names) -> dict[str, Listed]:
        if self._draft.starters:
            return listed_starters(self._draft.starters, self._shipped, names, self._findings)
        starters = self._shipped.starters.items()
        return {name: Listed(None, deck.blurb, Counter(deck.copies)) for name, deck in starters}

    def _parsed(
        self, tables: Mapping[str, Mapping[str, Entry]], starters: Mapping[str, Starter]
    ) -> AnyPool:
        if not starters:
            advice = "Mend one, or delete them all to add your cards to the shipped set."
            none = Problem("No starter is left to play with.", advice * bool(self._draft.starters))
            raise BadSet([none, *map(Problem, _told(self._findings))])
        stored = dict(self._stored)
        for table, entries in tables.items():
            stored[table] = {name: entry.data for name, entry in entries.items()}
        stored[STARTERS] = {
            name: self._stored[STARTERS][name]
            if deck == self._shipped.starters.get(name)
            else deck.model_dump()
            for name, deck in starters.items()
        }
        if excess := next(excesses_of_set(stored), None):
            raise refusal(excess.message)
        try:
            return self._shipped.parse(canonical(stored))
        except BrokenContent as error:
            raise refusal(f"The cards do not hold together: {error}.") from None
