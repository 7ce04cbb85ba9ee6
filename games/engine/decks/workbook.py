"""An .xlsx file as text in columns."""

import csv
import io
from collections.abc import Iterable

from games.engine.decks.errors import BadDeck
from games.engine.decks.spreadsheet_bounds import UNREADABLE, Bounds, TooLarge, within_bounds
from games.engine.wording import quoted, series

_BOUNDS = Bounds(unpacked=2 * 1024 * 1024, rows=2000, columns=52, cells=20_000, longest_cell=1000)
_MOST_SHEETS = 20


def workbook_text(file: bytes) -> str:
    """Its one sheet, with a line for each row and tabs between the cells."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(within_bounds(file, _BOUNDS))
        shown = [each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        if len(shown) > _MOST_SHEETS:
            raise TooLarge(f"{_MOST_SHEETS} sheets")
        filled = [each.name for each in shown if book.get_sheet_by_name(each.name).height]
        if len(filled) > 1:
            names = series(map(quoted, filled))
            raise BadDeck([f"The workbook has the sheets {names}. Keep only the deck's."])
        rows = book.get_sheet_by_name(filled[0]).to_python(skip_empty_area=False) if filled else []
    except BadDeck:
        raise
    except TooLarge as limit:
        advice = f"A deck's workbook may have {limit} at most. Save the list as CSV."
        raise BadDeck([advice]) from None
    except (CalamineError, *UNREADABLE):
        raise BadDeck(
            ["That is not a text file or an .xlsx workbook. Save the list as one, or as CSV."]
        ) from None
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(map(_as_typed, rows))
    return text.getvalue()


def _as_typed(row: Iterable[object]) -> list[str]:
    cells = (int(each) if isinstance(each, float) and each.is_integer() else each for each in row)
    return [" ".join(str(cell).split()) for cell in cells]
