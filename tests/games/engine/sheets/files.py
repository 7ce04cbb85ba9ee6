"""Files of cards for the tests, and what reading them gives."""

import csv
import io
import zipfile

import pytest
import xlsxwriter

from games import GAMES
from games.engine.sheets.problems import BadSet
from games.engine.sheets.reading import read_set
from renders.kit import icons

CONQUEST, ADVERSARIES = (GAMES[name].content.shipped() for name in ("conquest", "adversaries"))

ZEPPELIN = {"name": "Zeppelin", "type": "military", "colour": "red", "category": "aircraft"}
ZEPPELIN |= {"cost": 4, "firepower": 3, "resistance": 2, "range": 2, "move": 2}
IMP = {"name": "Test Imp", "type": "minion", "aspects": "wrath", "cost": 2, "strength": 1}


def rows_of(*cards):
    headers = list(dict.fromkeys(header for card in cards for header in card))
    return [headers, *([card.get(header, "") for header in headers] for card in cards)]


def as_csv(rows, delimiter=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=delimiter).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(**sheets):
    with xlsxwriter.Workbook(file := io.BytesIO(), {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for name, data in parts.items():
            packed.writestr(name, data)
    return file.getvalue()


def unzipped(file):
    with zipfile.ZipFile(io.BytesIO(file)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def read(file, shipped=CONQUEST, name="cards"):
    return read_set(shipped, file, name, icons.shipped())


def set_in(file, shipped=CONQUEST):
    return shipped.parse(read(file, shipped).source)


def card(fields, shipped=CONQUEST):
    return set_in(as_csv(rows_of(fields)), shipped)[fields["name"]]


def problems(file, shipped=CONQUEST, name="cards"):
    with pytest.raises(BadSet) as refused:
        read(file, shipped, name)
    return [str(problem) for problem in refused.value.problems]


def problem_of(fields, shipped=CONQUEST):
    (problem,) = problems(as_csv(rows_of(fields)), shipped)
    return problem
