"""A set as an .xlsx workbook for a designer to edit."""

import io
import textwrap
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import xlsxwriter

from games.engine.decks import AnyPool
from games.engine.sheets import cells, draft, limits, reference
from games.engine.sheets.cells import Number, Shape
from games.engine.sheets.markers import ICONS
from games.engine.sheets.phrases import Phrases
from games.engine.sheets.schema import CARDS, STARTERS, Layout, layouts_of
from games.engine.sheets.tables import letter

ICON_PIXELS = 64

_INK, _PAPER, _NEEDED, _GUIDE_TAB, _CARD_TAB = "#1F2937", "#FFFFFF", "#9A3412", "#94A3B8", "#2563EB"
_NARROWEST, _WIDEST, _PADDING, _PHRASE_WIDTH = 5, 50, 3, 24
_LINE_POINTS, _TITLE_POINTS = 15, 20
_LONGEST_PROMPT = 255
_SPARE_ROWS = 500
_ICONS_ACROSS, _ICON_CELL_PIXELS, _ICON_MARGIN = 8, 150, 6
_PROSE_WIDTH = 90

_STEPS = (
    "Each blue tab holds one type of card, a row for each. To make a card, copy a row that is "
    "like it to the bottom, give it a new name and change what you please. Click a cell for its "
    "choices. The columns with a red header must be filled in.",
    "Abilities are short phrases, with semicolons between. The sheet Abilities has an example of "
    "each to copy, and Columns says what every column takes. The card's text is written for you.",
    "Icons shows every picture that a card can have. Put its name in the column icon.",
    "Starters lists the decks that people can pick. A file with starters is a whole set, so a "
    "card that you delete is gone. Delete that sheet and the file only adds to the shipped cards, "
    "so it need hold no rows but your own.",
    "Save the file as .xlsx, .ods or .csv, and send it with /workshop upload. You will be shown "
    "your cards, or else told of every problem with its row and column.",
)
_LIMITS = (
    f"A name may have {limits.LONGEST_NAME} characters at most, no number may be above "
    f"{limits.LARGEST_NUMBER}, and a cell may list {limits.LONGEST_LIST} things. "
    "Columns and sheets of your own, for notes or sums, do no harm."
)


def write_workbook(title: str, cards: AnyPool, icons: Mapping[str, bytes]) -> bytes:
    """`icons` has a PNG file for each, `ICON_PIXELS` square."""
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        _Writer(book, cards, icons).write(title)
    return file.getvalue()


class _Writer:
    """Text goes through `write_string` alone, so none is ever taken for a formula or a link."""

    def __init__(self, book: Any, cards: AnyPool, icons: Mapping[str, bytes]) -> None:
        self._book, self._cards, self._icons = book, cards, icons
        self._text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        self._number = book.add_format({"align": "center", "valign": "top"})
        self._examples: dict[Phrases, str] = {}
        """The range of each vocabulary's examples."""

    def write(self, title: str) -> None:
        sizes = Counter(type(card) for card in self._cards.cards.values())
        layouts = sorted(layouts_of(type(self._cards)), key=lambda each: -sizes[each.model])
        of_cards = [each.title for each in layouts if each.table == CARDS]
        others = [STARTERS.title(), *(each.title for each in layouts if each.table != CARDS)]
        sheets = {}
        for name in (draft.START, *of_cards, *others, *draft.GUIDE_SHEETS[1:]):
            sheets[name] = self._book.add_worksheet(name)
            sheets[name].set_landscape()
            sheets[name].fit_to_pages(1, 0)
            if name not in others:
                sheets[name].set_tab_color(_CARD_TAB if name in of_cards else _GUIDE_TAB)
        self._start(sheets[draft.START], title)
        self._abilities(sheets[draft.ABILITIES])
        for layout in layouts:
            self._entries(sheets[layout.title], layout)
        self._starters(sheets[STARTERS.title()])
        guide = [(it.title, *row) for it in layouts for row in reference.column_guide(it)]
        headers = ("sheet", "column", "what to write", "if it is empty", "what it means")
        self._table(sheets[draft.COLUMNS], headers, guide)
        self._icon_sheet(sheets[draft.ICON_SHEET])

    def _start(self, sheet: Any, title: str) -> None:
        sheet.hide_gridlines(2)
        sheet.set_column(0, 0, _PROSE_WIDTH)
        large = self._book.add_format({"bold": True, "font_size": _TITLE_POINTS})
        sheet.write_string(0, 0, f"Make your own cards for {title}", large)
        steps = [f"{number}. {step}" for number, step in enumerate(_STEPS, start=1)]
        for row, words in enumerate([*steps, _LIMITS], start=2):
            sheet.write_string(row, 0, words, self._text)
            sheet.set_row(row, _LINE_POINTS * (_lines(words, _PROSE_WIDTH) + 1))

    def _table(
        self,
        sheet: Any,
        headers: Sequence[str],
        rows: Sequence[Sequence[str]],
        shapes: Mapping[str, Shape] | None = None,
        needed: Sequence[str] = (),
    ) -> None:
        lines = [1] * len(rows)
        for index, header in enumerate(headers):
            shape = (shapes or {}).get(header)
            counts = isinstance(shape, Number | cells.Notated)
            style = self._number if counts else self._text
            width = _width([header, *(row[index] for row in rows)], shape)
            lines = [
                max(it, _lines(row[index], width)) for it, row in zip(lines, rows, strict=True)
            ]
            sheet.set_column(index, index, width + _PADDING, style)
            sheet.write_string(0, index, header, self._heading(header in needed, counts))
            for number, row in enumerate(rows, start=1):
                if counts and row[index].removeprefix("-").isdecimal():
                    sheet.write_number(number, index, int(row[index]), style)
                elif row[index]:
                    sheet.write_string(number, index, row[index], style)
            if shape:
                rule = self._rule(shape)
                rule["input_message"] = f"Write {shape.hint}."[:_LONGEST_PROMPT]
                sheet.data_validation(1, index, len(rows) + _SPARE_ROWS, index, rule)
        # Only Excel makes room for wrapped text as it opens a file.
        for number, many in enumerate(lines, start=1):
            if many > 1:
                sheet.set_row(number, many * _LINE_POINTS)
        sheet.freeze_panes(1, 1)

    def _heading(self, needed: bool, centred: bool) -> Any:
        look = {"bold": True, "font_color": _PAPER, "bg_color": _NEEDED if needed else _INK}
        return self._book.add_format({**look, "align": "center" if centred else "left"})

    def _rule(self, shape: Shape) -> dict[str, Any]:
        """A cell that may hold several things offers a list, but takes whatever is typed."""
        match shape:
            case Number(least=least, most=most):
                bounds = {"criteria": "between", "minimum": least, "maximum": most}
                return {"validate": "integer", **bounds, "error_message": f"Write {shape.hint}."}
            case cells.Flag():
                return {"validate": "list", "source": ["yes", "no"]}
            case cells.Choice():
                return {"validate": "list", "source": list(shape.terms)}
            case cells.Several(choice=choice):
                return {"validate": "list", "source": list(choice.terms), "show_error": False}
            case cells.Counts(choice=choice):
                counted = [shape.write({word: 1}) for word in choice.terms]
                return {"validate": "list", "source": counted, "show_error": False}
            case Phrases():
                return {"validate": "list", "source": self._examples[shape], "show_error": False}
            case cells.Name(table=table) if table == ICONS:
                listed = _range(draft.ICON_SHEET, _ICONS_ACROSS + 1, 1, len(self._icons))
                return {"validate": "list", "source": listed}
            case cells.Name(table=table) if table != CARDS:
                listed = _range(table.capitalize(), 0, 1, limits.MOST_ENTRIES)
                return {"validate": "list", "source": listed}
        return {"validate": "any"}

    def _entries(self, sheet: Any, layout: Layout) -> None:
        tag = dict([layout.tag] if layout.tag else [])
        entries = getattr(self._cards, layout.table).items()
        rows = [
            [name, *tag.values(), *layout.write(entry).values()]
            for name, entry in entries
            if type(entry) is layout.model
        ]
        rows.sort(key=lambda row: (_family(layout, row), row[0]))
        shapes = {column.header: column.field.shape for column in layout.columns}
        headers = [layout.key_header, *tag, *shapes]
        shapes |= {field: cells.Choice([value]) for field, value in tag.items()}
        needed = [layout.key_header, *(each.header for each in layout.columns if each.is_needed)]
        self._table(sheet, headers, rows, shapes, needed)

    def _starters(self, sheet: Any) -> None:
        rows = []
        for name, deck in self._cards.starters.items():
            listed = [it for each in self._cards.by_section(deck.copies).values() for it in each]
            for card in listed:
                blurb = deck.blurb if card == listed[0] else ""
                rows.append([name, card, str(deck.copies[card]), blurb])
        shapes = {draft.CARD: cells.Name(CARDS), draft.COPIES: Number(0)}
        self._table(sheet, draft.STARTER_HEADERS, rows, shapes, draft.STARTER_HEADERS[:-1])

    def _abilities(self, sheet: Any) -> None:
        rows: list[Sequence[str]] = []
        for header, keywords in reference.keywords(type(self._cards)).items():
            rows += [(header, *each) for each in keywords]
        for phrases, places in reference.phrase_lists(type(self._cards)).items():
            first, where = len(rows) + 1, ", ".join(places)
            rows += [(where, *each) for each in reference.explain(self._cards.shipped(), phrases)]
            self._examples[phrases] = _range(draft.ABILITIES, 2, first, len(rows))
        headers = ("in the column", "write", "example", "the card then says", "as on", "its values")
        self._table(sheet, headers, rows)

    def _icon_sheet(self, sheet: Any) -> None:
        """A grid to look through, and beside it the list that the drop-downs use."""
        sheet.hide_gridlines(2)
        sheet.set_column_pixels(0, _ICONS_ACROSS + 1, _ICON_CELL_PIXELS)
        sheet.write_string(0, 0, "From game-icons.net, under CC BY 3.0. Copy a name to use one.")
        caption = self._book.add_format({"align": "center", "valign": "bottom", "shrink": True})
        placing = {"x_offset": (_ICON_CELL_PIXELS - ICON_PIXELS) // 2, "y_offset": _ICON_MARGIN}
        for index, (name, png) in enumerate(self._icons.items()):
            row, column = 1 + index // _ICONS_ACROSS, index % _ICONS_ACROSS
            sheet.set_row_pixels(row, ICON_PIXELS + 2 * _ICON_MARGIN + _TITLE_POINTS)
            sheet.write_string(row, column, name, caption)
            picture = {**placing, "image_data": io.BytesIO(png), "description": name}
            sheet.insert_image(row, column, f"{name}.png", picture)
            sheet.write_string(1 + index, _ICONS_ACROSS + 1, name)
        sheet.set_column(_ICONS_ACROSS + 1, _ICONS_ACROSS + 1, None, None, {"hidden": True})


def _width(column: Sequence[str], shape: Shape | None) -> int:
    """In characters. A cell of several lines is a guide's, and gets more room."""
    widest = _PROSE_WIDTH if any("\n" in cell for cell in column) else _WIDEST
    least = _PHRASE_WIDTH if isinstance(shape, Phrases) else _NARROWEST
    return max(min(max(map(len, column)), widest), least)


def _lines(text: str, width: int) -> int:
    return sum(len(textwrap.wrap(it, width)) if len(it) > width else 1 for it in text.split("\n"))


def _family(layout: Layout, row: Sequence[str]) -> list[str]:
    """What keeps cards of one colour or faction together."""
    kinds = (cells.Name, cells.Several)
    written = zip(layout.columns, row[-len(layout.columns) :], strict=True)
    return [cell for it, cell in written if it.is_needed and isinstance(it.field.shape, kinds)]


def _range(sheet: str, column: int, first: int, last: int) -> str:
    """Rows and columns are from 0."""
    return f"='{sheet}'!${letter(column)}${first + 1}:${letter(column)}${last + 1}"
