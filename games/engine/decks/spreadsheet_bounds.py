"""Measuring a stranger's .xlsx or .ods file before calamine is let near it.

calamine makes room for every cell up to the last, and ends the process if there is none.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable
from typing import NamedTuple
from xml.parsers import expat

SIGNATURE = b"PK\x03\x04"
UNREADABLE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError),
    *(EOFError, LookupError, OSError, OverflowError, RuntimeError, ValueError),
)
"""What a damaged file raises."""

_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_MOST_ELEMENTS = 1_000_000
_MOST_PARTS = 5000
_ODS_VALUES = {"value", "string-value", "date-value", "time-value", "boolean-value", "formula"}


class Bounds(NamedTuple):
    unpacked: int
    rows: int
    columns: int
    cells: int
    longest_cell: int


class TooLarge(Exception):
    """Its message is the limit that was passed, such as "2,000 rows"."""


def within_bounds(
    file: bytes, bounds: Bounds, amend: Callable[[bytes], bytes] = lambda xml: xml
) -> io.BytesIO:
    """A copy of the parts that have been measured, so that calamine can read nothing else."""
    copy, measure = io.BytesIO(), _Measure(bounds)
    with zipfile.ZipFile(io.BytesIO(file)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {each.filename: each for each in packed.infolist()}
        if sum(each.file_size for each in parts.values()) > bounds.unpacked:
            raise TooLarge(f"{bounds.unpacked // 1024**2} MB once unpacked")
        if len(parts) > _MOST_PARTS:
            raise TooLarge(f"{_MOST_PARTS:,} pictures and other parts")
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("a workbook is never packed in this way")
            if name.endswith((".xml", ".rels")) or name == "mimetype":
                with packed.open(part) as opened:
                    data = opened.read(part.file_size)
                if data and name != "mimetype":
                    measure.check(data := amend(data))
                unpacked.writestr(name, data)
    copy.seek(0)
    return copy


class _Measure:
    """Follows the rows and cells of either format. Its counts are of the whole file."""

    def __init__(self, bounds: Bounds) -> None:
        self._bounds = bounds
        self._elements = self._cells = 0
        self._begin_sheet()

    def _begin_sheet(self) -> None:
        self._next_row, self._row, self._column = 1, 1, 0
        self._rows_repeated = 1
        self._characters: int | None = None
        """In the cell or shared string that is open, if one is."""

    def check(self, xml: bytes) -> None:
        self._begin_sheet()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self._elements += 1
        if self._elements > _MOST_ELEMENTS:
            raise TooLarge(f"{_MOST_ELEMENTS:,} cells and styles, empty or not,")
        match tag.rpartition(":")[2]:
            case "row":
                self._next_row = int(attributes.get("r", self._next_row))
            case "c":
                self._move_to(attributes.get("r"))
            case "v" | "is":
                self._filled(1)
            case "sst" if int(attributes.get("uniqueCount", 0)) > self._bounds.cells:
                raise TooLarge(f"{self._bounds.cells:,} cells")
            case "si":
                self._characters = 0
            case "table":
                self._begin_sheet()
            case "table-row":
                self._rows_repeated = _repeats(attributes, "number-rows-repeated")
                self._row, self._column = self._next_row + self._rows_repeated - 1, 0
                self._next_row = self._row + 1
            case "table-cell" | "covered-table-cell":
                self._ods_cell(attributes)
            case "s" if self._characters is not None:
                self._grow(_repeats(attributes, "c"))

    def _ods_cell(self, attributes: dict[str, str]) -> None:
        """An .ods file pads its sheets with a million empty rows, which cost nothing."""
        repeated = _repeats(attributes, "number-columns-repeated")
        self._column += repeated
        self._characters = 0
        names = {name.rpartition(":")[2]: value for name, value in attributes.items()}
        if "value-type" in names or not _ODS_VALUES.isdisjoint(names):
            self._filled(repeated * self._rows_repeated)
            self._grow(max(map(len, attributes.values())))

    def _filled(self, cells: int) -> None:
        self._cells += cells
        if self._row > self._bounds.rows or self._column > self._bounds.columns:
            raise TooLarge(f"{self._bounds.rows:,} rows and {self._bounds.columns} columns")
        if self._cells > self._bounds.cells:
            raise TooLarge(f"{self._bounds.cells:,} cells")

    def _move_to(self, reference: str | None) -> None:
        self._row, self._column = self._next_row, self._column + 1
        if reference is not None:
            found = _REFERENCE.fullmatch(reference)
            if not found:
                raise ValueError("that is no cell's address")
            self._row, self._column = int(found[2]), 0
            for letter in found[1]:
                self._column = self._column * 26 + ord(letter) - ord("A") + 1
        if self._row < 1:
            raise ValueError("rows are numbered from 1")

    def _end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "row":
                self._next_row, self._column = self._next_row + 1, 0
            case "si" | "table-cell" | "covered-table-cell":
                self._characters = None

    def _text(self, text: str) -> None:
        """A shared string, or a repeated cell's, is copied into every cell that has it."""
        if self._characters is not None:
            self._grow(len(text))

    def _grow(self, characters: int) -> None:
        self._characters = (self._characters or 0) + characters
        if self._characters > self._bounds.longest_cell:
            raise TooLarge(f"{self._bounds.longest_cell:,} characters in a cell")

    def _doctype(self, *_: object) -> None:
        raise ValueError("a workbook defines no entities")


def _repeats(attributes: dict[str, str], name: str) -> int:
    given = [int(value) for each, value in attributes.items() if each.rpartition(":")[2] == name]
    if any(times < 1 for times in given):
        raise ValueError("nothing is repeated less than once")
    return max(given, default=1)
