"""An .xlsx file as text in columns."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterable
from xml.parsers import expat

from games.engine.decks.errors import BadDeck
from games.engine.wording import quoted, series

SIGNATURE = b"PK\x03\x04"

_MOST_UNPACKED = 2 * 1024 * 1024
_MOST_ROWS = 2000
_MOST_COLUMNS = 52
_MOST_CELLS = 20_000
_LONGEST_CELL = 1000
_MOST_SHEETS = 20
_REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]{1,7})")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, expat.ExpatError)


def workbook_text(file: bytes) -> str:
    """Its one sheet, with a line for each row and tabs between the cells."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(_within_bounds(file))
        shown = [each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        if len(shown) > _MOST_SHEETS:
            raise _too_large(f"{_MOST_SHEETS} sheets")
        filled = [each.name for each in shown if book.get_sheet_by_name(each.name).height]
        if len(filled) > 1:
            names = series(map(quoted, filled))
            raise BadDeck([f"The workbook has the sheets {names}. Keep only the deck's."])
        rows = book.get_sheet_by_name(filled[0]).to_python(skip_empty_area=False) if filled else []
    except BadDeck:
        raise
    except (CalamineError, *_UNREADABLE):
        raise BadDeck(
            ["That is not a text file or an .xlsx workbook. Save the list as one, or as CSV."]
        ) from None
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(map(_as_typed, rows))
    return text.getvalue()


def _as_typed(row: Iterable[object]) -> list[str]:
    cells = (int(each) if isinstance(each, float) and each.is_integer() else each for each in row)
    return [" ".join(str(cell).split()) for cell in cells]


def _within_bounds(file: bytes) -> io.BytesIO:
    """A copy of the parts that have been measured, so that calamine can read nothing else."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(file)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {each.filename: each for each in packed.infolist()}
        if sum(each.file_size for each in parts.values()) > _MOST_UNPACKED:
            raise _too_large(f"{_MOST_UNPACKED // 1024**2} MB once unpacked")
        for name, part in parts.items():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("a workbook is never packed in this way")
            if name.endswith((".xml", ".rels")):
                with packed.open(part) as opened:
                    xml = opened.read(part.file_size)
                _Bounds().check(xml)
                unpacked.writestr(name, xml)
    copy.seek(0)
    return copy


class _Bounds:
    """calamine makes room for every cell up to the last, and ends the process if there is none."""

    def __init__(self) -> None:
        self._next_row, self._row, self._column = 1, 1, 0
        self._cells = self._characters = 0

    def check(self, xml: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = self._text, self._doctype
        parser.Parse(xml, True)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "row":
                self._next_row = int(attributes.get("r", self._next_row))
            case "c":
                self._move_to(attributes.get("r"))
            case "v" | "is":
                self._cells += 1
                if self._row > _MOST_ROWS or self._column > _MOST_COLUMNS:
                    raise _too_large(f"{_MOST_ROWS:,} rows and {_MOST_COLUMNS} columns")
                if self._cells > _MOST_CELLS:
                    raise _too_large(f"{_MOST_CELLS:,} cells")
            case "sst" if int(attributes.get("uniqueCount", 0)) > _MOST_CELLS:
                raise _too_large(f"{_MOST_CELLS:,} cells")
            case "si":
                self._characters = 1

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
        if tag.rpartition(":")[2] == "row":
            self._next_row, self._column = self._next_row + 1, 0

    def _text(self, text: str) -> None:
        """A shared string is copied into every cell that names it."""
        if self._characters:
            self._characters += len(text)
            if self._characters > _LONGEST_CELL:
                raise _too_large(f"{_LONGEST_CELL:,} characters in a cell")

    def _doctype(self, *_: object) -> None:
        raise ValueError("a workbook defines no entities")


def _too_large(limit: str) -> BadDeck:
    return BadDeck([f"A deck's workbook may have {limit} at most. Save the list as CSV."])
