"""Deck lists saved as .xlsx."""

import io
import zipfile

import pytest

from games.engine.decks import BadDeck, decode
from tests.games.engine.test_deck_lists import DECK, read

RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def sheet(*rows):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{value}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    return "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)


def workbook(*sheets, strings="<sst/>"):
    numbers = range(len(sheets))
    names = "".join(f'<sheet name="Tab {n}" sheetId="{n + 1}" r:id="s{n}"/>' for n in numbers)
    links = "".join(
        f'<Relationship Id="s{n}" Type="{RELATION}/worksheet" Target="worksheets/{n}.xml"/>'
        for n in numbers
    )
    root = f'<Relationship Id="w" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/>'
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{RELATION}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/sharedStrings.xml": strings,
    }
    for n, rows in enumerate(sheets):
        parts[f"xl/worksheets/{n}.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, xml in parts.items():
            packed.writestr(name, xml)
    return file.getvalue()


TABLE = sheet(["Card", "Cost", "Copies"], ["Tank", 4, 3], ["Gun Turret", 1, 2], ["Sung Mae", 0, 1])
ONE_COLUMN = sheet(["3 Tank"], ["2 Gun Turret"], ["Sung Mae"])


@pytest.mark.parametrize(
    "sheets", [[TABLE], ["", TABLE], [ONE_COLUMN]], ids=["table", "second sheet", "lines"]
)
def test_a_workbooks_one_filled_sheet_is_read(sheets):
    assert read(decode(workbook(*sheets))).copies == DECK


def test_a_mistake_is_named_by_its_row():
    with pytest.raises(BadDeck, match=r"Line 3: “2\.5” is not a number of copies"):
        read(decode(workbook(sheet([], ["Xeno", 1], ["Tank", 2.5]))))


CORNER = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
REFUSED = {
    "the sheets “Tab 0” and “Tab 1”": workbook(TABLE, TABLE),
    "2 MB once unpacked": workbook(TABLE + " " * 3_000_000),
    "2,000 rows and 52 columns": workbook(TABLE + CORNER),
    "52 columns": workbook(sheet([1] * 53)),
    "20,000 cells": workbook(TABLE, strings='<sst uniqueCount="99999999999"/>'),
    "1,000 characters": workbook(TABLE, strings=f"<sst><si><t>{'a' * 2000}</t></si></sst>"),
    "or an .xlsx workbook": workbook(TABLE)[:300],
    "not a text file": workbook(TABLE, strings='<!DOCTYPE s [<!ENTITY a "b">]><sst/>'),
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_workbook_that_is_unclear_too_large_or_damaged_is_refused(reason):
    with pytest.raises(BadDeck, match=reason):
        decode(REFUSED[reason])
