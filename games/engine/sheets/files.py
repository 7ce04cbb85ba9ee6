"""A workbook or a CSV file as rows of text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from games.engine.decks.spreadsheet_bounds import UNREADABLE, Bounds, TooLarge, within_bounds
from games.engine.decks.text_files import decoded
from games.engine.sheets import limits
from games.engine.sheets.names import key, one_line
from games.engine.sheets.problems import BadSet, Findings, Problem, refusal

UNSAVED = "#UNSAVED!"
"""Stands for a formula whose value the file lacks."""
FORMATS = "Save it as .xlsx, .ods or .csv."

_BOUNDS = Bounds(
    limits.LARGEST_UNPACKED,
    limits.MOST_ROWS,
    limits.MOST_COLUMNS,
    limits.MOST_CELLS,
    limits.LONGEST_CELL,
)
_LARGEST_AREA = limits.MOST_ROWS * limits.MOST_COLUMNS
_DELIMITERS = ",;\t|"
_LINES_ABOVE_A_HEADER = 50
_LONGEST_SHEET_NAME = 31
_ROUNDING_ERROR = 1e-9

_ERROR = re.compile(rb'(<c [^<>]*?) t="e"')
_BARE_FORMULA = re.compile(
    rb'<c (r="\w+")(?![^<>]*t="str")[^<>]*><f[^<>]*(?:/>|>[^<>]*</f>)(?:<v ?/>|<v></v>)?</c>'
)
_ODS_ERROR = re.compile(rb' office:string-value="" calcext:value-type="error"')


class Sheet(NamedTuple):
    name: str
    """Empty for a CSV file."""
    rows: Sequence[Sequence[str]]
    """From the first, so that they are numbered as the designer sees them."""


def workbook_sheets(file: bytes) -> Iterable[Sheet]:
    from python_calamine import CalamineError, CalamineWorkbook

    try:
        book = CalamineWorkbook.from_filelike(within_bounds(file, _BOUNDS, _showing_errors))
        if len(book.sheet_names) > limits.MOST_SHEETS:
            raise TooLarge(f"{limits.MOST_SHEETS} sheets")
        area = characters = 0
        for index, name in enumerate(book.sheet_names):
            sheet = book.get_sheet_by_index(index)
            last_row, last_column = sheet.end or (0, 0)
            if (area := area + (last_row + 1) * (last_column + 1)) > _LARGEST_AREA:
                raise TooLarge(f"{_LARGEST_AREA:,} cells, counting the empty ones between,")
            rows = []
            for values in sheet.to_python(skip_empty_area=False) if sheet.height else ():
                rows.append(_checked(list(map(_as_typed, values))))
                if (characters := characters + sum(map(len, rows[-1]))) > limits.LARGEST_FILE:
                    raise TooLarge(f"{limits.LARGEST_FILE // limits.MEGABYTE} MB of text")
            shown = "".join(filter(str.isprintable, one_line(name)))[:_LONGEST_SHEET_NAME]
            yield Sheet(shown, rows)
    except TooLarge as limit:
        raise _too_large(limit) from None
    except (CalamineError, *UNREADABLE):
        raise refusal(
            "That workbook is damaged, or is of a kind that cannot be read.", FORMATS
        ) from None


def _showing_errors(xml: bytes) -> bytes:
    """calamine gives a failed or uncalculated formula as an empty cell, which would pass."""
    xml = _BARE_FORMULA.sub(rb'<c \1 t="str"><v>%b</v></c>' % UNSAVED.encode(), xml)
    return _ODS_ERROR.sub(b"", _ERROR.sub(rb'\1 t="str"', xml))


def _as_typed(cell: object) -> str:
    if isinstance(cell, float) and abs(cell - round(cell, 0)) < _ROUNDING_ERROR:
        return f"{cell:.0f}"
    return str(cell)


def _checked(row: list[str]) -> list[str]:
    if max(map(len, row), default=0) > limits.LONGEST_CELL:
        raise TooLarge(f"{limits.LONGEST_CELL:,} characters in a cell")
    return row


def text_of(file: bytes, findings: Findings) -> str:
    text, encoding = decoded(file) or ("", "")
    if not encoding or "\0" in text:
        raise refusal("That is not a spreadsheet that can be read.", FORMATS)
    if not encoding.startswith("utf"):
        findings.notes.append(
            f"The file is not in UTF-8, and is read as {encoding}. "
            "If an accent looks wrong, save it as CSV UTF-8 or as .xlsx."
        )
    return text.lstrip("\ufeff")


def csv_sheet(text: str, key_headers: Iterable[str]) -> Sheet:
    """Its delimiter is the one that makes the widest header, which has one of these in it."""
    wanted = set(map(key, key_headers))

    def width(delimiter: str) -> int:
        lines = islice(io.StringIO(text, newline=None), _LINES_ABOVE_A_HEADER)
        rows = (line[: limits.LONGEST_CELL].split(delimiter) for line in lines)
        return max((len(row) for row in rows if wanted.intersection(map(key, row))), default=0)

    lines = io.StringIO(text.rstrip(f"{_DELIMITERS} \r\n"), newline=None)
    reader = csv.reader(
        lines, delimiter=max(_DELIMITERS, key=width), skipinitialspace=True, strict=True
    )
    rows: list[list[str]] = []
    cells = 0
    try:
        for row in reader:
            cells += sum(map(bool, row))
            if cells > limits.MOST_CELLS:
                raise TooLarge(f"{limits.MOST_CELLS:,} cells")
            if any(row[limits.MOST_COLUMNS :]) or len(rows) >= limits.MOST_ROWS:
                raise TooLarge(f"{limits.MOST_ROWS:,} rows and {limits.MOST_COLUMNS} columns")
            rows.append(_checked(row[: limits.MOST_COLUMNS]))
    except TooLarge as limit:
        raise _too_large(limit) from None
    except csv.Error:
        fault = "A cell's quotation marks do not close where it ends."
        raise BadSet(
            [Problem(fault, "Double any that are inside it.", row=len(rows) + 1)]
        ) from None
    return Sheet("", rows)


def _too_large(limit: TooLarge) -> BadSet:
    return refusal(f"A file of cards may have {limit} at most.", "Delete whatever is not a card.")
