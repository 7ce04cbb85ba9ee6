"""Files as people and their spreadsheet programs save them."""

from importlib.resources import files
from pathlib import Path

import pytest

from games.engine.sheets.changes import compare
from tests.games.engine.sheets.files import (
    ADVERSARIES,
    CONQUEST,
    ZEPPELIN,
    as_csv,
    as_xlsx,
    card,
    problem_of,
    problems,
    read,
    rows_of,
    set_in,
    unzipped,
    zipped,
)

SAVED = Path(__file__).parent / "saved_by_libreoffice"
HEADER, ROW = ROWS = rows_of(ZEPPELIN)
PLAIN = read(as_csv(ROWS))


def with_cost_cell(xml):
    parts = unzipped(as_xlsx(Cards=ROWS))
    sheet = parts[part := "xl/worksheets/sheet1.xml"]
    assert b'<c r="E2"><v>4</v></c>' in sheet
    return zipped({**parts, part: sheet.replace(b'<c r="E2"><v>4</v></c>', xml)})


def test_a_file_without_starters_extends_the_shipped_set():
    mine = CONQUEST.parse(PLAIN.source)
    assert (PLAIN.whole, PLAIN.changes.new, PLAIN.changes.removed) == (False, ("Zeppelin",), ())
    assert mine["Zeppelin"].figures == "Cost 4, firepower 3, resistance 2, range 2, move 2"
    assert (mine.starters, mine.rules) == (CONQUEST.starters, CONQUEST.rules)


SAME = {
    "a workbook": as_xlsx(Cards=ROWS),
    "semicolons in UTF-16": as_csv(ROWS, ";", "utf-16"),
    "tabs and a mark": as_csv(ROWS, "\t", "utf-8-sig"),
    "other case": as_csv(
        [[it.upper() for it in HEADER], ["Zeppelin", "Military", "RED", *ROW[3:]]]
    ),
    "reordered": as_csv([row[::-1] for row in ROWS]),
    "empty rows and columns": as_xlsx(Cards=[[], ["", *HEADER], [], [" "], ["", *ROW]]),
    "numbers as text": as_xlsx(Cards=[HEADER, [*ROW[:4], " 4 ", "3.0", "2,0", "+2", "\uff12"]]),
    "other headers": as_csv(
        [["Card name", "Type", "Color", "category", "Cost (tax)", *HEADER[5:]], ROW]
    ),
    "a repeated header": as_csv([HEADER, HEADER, ROW]),
    "the type by the sheet": as_xlsx(Military=[[row[0], *row[2:]] for row in ROWS]),
    "the type by the columns": as_csv([[row[0], *row[2:]] for row in ROWS]),
    "a formula": with_cost_cell(b'<c r="E2"><f>0.4*10</f><v>4.0000000000000009</v></c>'),
}


@pytest.mark.parametrize("form", SAME)
def test_the_same_card_is_read_from_any_form(form):
    assert read(SAME[form]) == PLAIN


@pytest.mark.parametrize("name", ["formulas.ods", "formulas.xlsx"])
def test_libreoffices_files_are_read_with_their_formulas_values(name):
    mine = set_in((SAVED / name).read_bytes())
    assert mine["Zeppelin"].figures == "Cost 4, firepower 3, resistance 2, range 2, move 2"
    assert (mine["Zeppelin"].flavour, mine["Zeppelin"].unit.counter_strike) == ("Très sûr.", True)


@pytest.mark.parametrize("name", ["failed-formula.ods", "failed-formula.xlsx"])
def test_a_failed_formula_is_not_taken_for_an_empty_cell(name):
    (problem,) = problems((SAVED / name).read_bytes())
    assert "row 2, column J (raid): Its formula gives #DIV/0!" in problem


@pytest.mark.parametrize("value", [b"", b"<v/>", b"<v></v>"])
def test_a_formula_that_was_never_calculated_is_named(value):
    (problem,) = problems(with_cost_cell(b'<c r="E2"><f>2+2</f>%b</c>' % value))
    assert "row 2, column E (cost): Its formula was saved without its value." in problem


def test_whatever_is_not_read_is_said():
    cards = [["My cards"], [*HEADER, "Artist"], ["Flyers"], [*ROW, "Me"], ["Total", "", "", "", 4]]
    reading = read(as_xlsx(Cards=cards, Ideas=[["A mule?"]], Empty=[]))
    assert reading.source == PLAIN.source
    assert set(reading.notes) == {
        "Sheet Cards: Row 1 is above the header, and not read.",
        "Sheet Cards, row 3: It has only “Flyers”, so it is not read as a card.",
        "Sheet Cards, column J: “Artist” is not one of our columns, so it is not read.",
        "Sheet Cards, row 5: “Total” is taken for a sum, and not read.",
        "Sheet Ideas: No header has a column name, so it is not read.",
    }


def test_every_problem_is_told_at_once_with_its_place_and_a_suggestion():
    cards = rows_of(
        {**ZEPPELIN, "cost": "four", "colour": "rde", "keywrds": "pin"},
        {**ZEPPELIN, "name": "zeppelin", "icon": "batle-tank"},
        {**ZEPPELIN, "name": "Kite", "category": ""},
        {**ZEPPELIN, "name": "Glider", "range": 0},
    )
    found = problems(as_xlsx(Mine=cards, More=rows_of({**ZEPPELIN, "name": "X", "type": "army"})))
    assert [problem.removeprefix("Sheet Mine, row ") for problem in found] == [
        "1, column J: There is no column “keywrds”. Did you mean keywords?",
        "2, column C (colour): There is no theme called “rde”. Did you mean red?",
        "2, column E (cost): “four” is not a whole number. Write a whole number from 1 to 50.",
        "3, column A (name): “zeppelin” is also at sheet Mine, row 2. Rename or delete one.",
        "3, column K (icon): There is no icon called “batle-tank”. Did you mean battle-tank? "
        "An empty cell gives the usual icon.",
        "4, column D (category): It is empty, and Kite needs its category. "
        "Write infantry, vehicle, aircraft, structure or fortification.",
        "5, column F (firepower): A weapon needs both firepower and range.",
        "Sheet More, row 2, column B (type): “army” is not one of the choices. "
        "Choose population, advisor, military or black-op.",
    ]


def test_a_value_in_another_types_column_is_refused():
    assert "column J (office): The type Military has no office." in problem_of(
        {**ZEPPELIN, "office": "Navy"}
    )


def test_a_comma_that_splits_a_cell_is_refused():
    file = as_csv([[*HEADER, "flavour"], [*ROW, "Slow", "but sure"]])
    assert problems(file)[0].startswith("Row 2, column K: It has more cells than the header.")


def test_a_quotation_mark_left_open_swallows_no_rows():
    assert "quotation marks" in problems(b'name,flavour\nTank,"Slow\nMule,Slower\n')[0]


def test_a_shipped_card_keeps_its_values_in_the_columns_that_a_file_lacks():
    tank, before = card({"name": "Tank", "cost": 19}), CONQUEST["Tank"]
    assert tank == before.model_copy(update={"unit": before.unit.model_copy(update={"cost": 19})})
    assert compare(CONQUEST, set_in(b"name,cost\ntank,19")).changed == ("Tank",)


def test_a_short_file_in_utf_8_is_never_taken_for_another_encoding():
    assert card({**ZEPPELIN, "flavour": "槽钧呆借" * 6}).flavour == "槽钧呆借" * 6


def test_a_guess_at_the_encoding_is_said():
    reading = read(as_csv(rows_of({**ZEPPELIN, "flavour": "Très sûr, déjà."}), encoding="cp1252"))
    assert reading.notes[0].startswith("The file is not in UTF-8")


@pytest.mark.parametrize("shipped", [CONQUEST, ADVERSARIES], ids=lambda it: it.package)
def test_a_games_own_data_as_one_toml_file_is_the_shipped_set(shipped):
    data = (it for it in (files(shipped.package) / "data").iterdir() if it.name.endswith(".toml"))
    reading = read(b"\n".join(file.read_bytes() for file in data), shipped)
    assert (reading.source, reading.whole, reading.notes) == (shipped.source, True, ())


def test_the_problems_of_a_toml_file_are_named_by_their_entries():
    file = b"""
[cards.Mule]
type = "population"
icon = "truk"
[cards.Ox]
type = "population"
icon = "truck"
vots = 2
[card.Yak]
"""
    assert problems(file) == [
        "[cards.Ox] vots: Extra inputs are not permitted.",
        "[card]: A set has no such table. Did you mean cards?",
        "[cards.Mule] icon: There is no icon called “truk”. Did you mean truck? "
        "An empty cell gives the usual icon.",
    ]


def test_a_column_of_notes_is_not_taken_for_misspelt_votes():
    (note,) = read(b"name,cost,Notes\nTank,49,too cheap").notes
    assert "“Notes” is not one of our columns" in note


def test_a_change_to_a_misspelt_card_is_answered_with_its_name():
    (problem,) = problems(b"name,cost\nTnak,5")
    assert problem.startswith("Row 2, column A (name): No shipped card is called “Tnak”.")
    assert "Did you mean Tank?" in problem
