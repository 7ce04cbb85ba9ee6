"""The workbook that a designer starts from."""

import io
import json
from functools import cache

import pytest
from python_calamine import CalamineWorkbook

from games.engine.content import canonical
from games.engine.sheets import reference
from games.engine.sheets.names import Vocabulary
from games.engine.sheets.workbook import write_workbook
from tests.games.engine.sheets.files import (
    ADVERSARIES,
    CONQUEST,
    ZEPPELIN,
    as_csv,
    as_xlsx,
    problems,
    read,
    rows_of,
    set_in,
    unzipped,
)

each_game = pytest.mark.parametrize("shipped", [CONQUEST, ADVERSARIES], ids=lambda it: it.package)


@cache
def workbook(cards):
    return write_workbook("A game", cards, {})


def sheets_of(cards):
    book = CalamineWorkbook.from_filelike(io.BytesIO(workbook(cards)))
    return {name: book.get_sheet_by_name(name).to_python() for name in book.sheet_names}


def without(sheets, name):
    return {
        title: [row for row in rows if row[0] != name] for title, rows in sheets.items() if rows
    }


@each_game
def test_the_untouched_template_is_exactly_the_shipped_set(shipped):
    reading = read(workbook(shipped), shipped)
    assert (reading.source, reading.whole, reading.notes) == (shipped.source, True, ())


@each_game
def test_every_card_is_one_row_under_plain_headers_with_no_code_in_a_cell(shipped):
    tables = [rows for rows in sheets_of(shipped).values() if "name" in rows[0]]
    assert sorted(row[0] for rows in tables for row in rows[1:]) == sorted(shipped.cards)
    assert "cost" in tables[0][0]
    assert not set('{}[]=_"') & set(
        "".join(str(it) for rows in tables for row in rows for it in row)
    )


@each_game
def test_every_ability_has_an_example_that_reads_back_and_says_what_it_does(shipped):
    names = {
        "cards": Vocabulary(shipped.cards),
        "themes": Vocabulary(getattr(shipped, "themes", ())),
    }
    in_the_sheet = {row[2] for row in sheets_of(shipped)["Abilities"]}
    for phrases in reference.phrase_lists(type(shipped)):
        tags = set()
        for explained in reference.explain(shipped, phrases):
            (entry,) = phrases.read(explained.example, names)
            kind = next(it for it in phrases.kinds if entry.get(it.tag_field) == it.tag)
            assert shipped.wording(kind.model.model_validate(entry)) == explained.reads
            assert explained.example in in_the_sheet
            assert "=" not in explained.reads
            tags.add(kind.tag)
        assert tags == {kind.tag for kind in phrases.kinds}


def test_an_ability_that_no_card_has_yet_gets_an_example():
    bare = ADVERSARIES.model_copy(update={"cards": {"Ruins": ADVERSARIES["Ruins"]}})
    lists = reference.phrase_lists(type(bare))
    examples = {it.example: it.reads for each in lists for it in reference.explain(bare, each)}
    assert examples["draw 1"] == "Draw 1 card."


def test_keywords_are_explained():
    assert ["keywords", "ambush", "ambush", "Ambush: fires first when attacked."] in [
        row[:4] for row in sheets_of(CONQUEST)["Abilities"]
    ]


def test_choices_have_drop_down_lists():
    xml = unzipped(workbook(CONQUEST))["xl/worksheets/sheet2.xml"].decode()
    assert '"infantry,vehicle,aircraft,structure,fortification"' in xml
    assert all(f"'{sheet}'!$" in xml for sheet in ("Icons", "Themes", "Abilities"))


def test_a_cards_text_stays_text_in_a_workbook():
    flavours = enumerate(["=1+1", "{=1+1}", "http://example.com", "@everyone +1"])
    cards = ({**ZEPPELIN, "name": f"Z{number}", "flavour": it} for number, it in flavours)
    mine = set_in(as_csv(rows_of(*cards)))
    sheet = unzipped(file := write_workbook("", mine, {}))["xl/worksheets/sheet2.xml"]
    assert b"<f>" not in sheet and b"<f " not in sheet and b"hyperlink" not in sheet
    assert read(file).source == mine.source


def test_a_deleted_row_removes_its_card_and_the_starters_that_lose_it_are_named():
    red = CONQUEST.starters["red"].copies
    lost = min(red, key=red.get)
    reading = read(as_xlsx(**without(sheets_of(CONQUEST), lost)))
    assert reading.changes.removed == reading.changes.lost["red"] == (lost,)
    assert f"The starter red has lost {lost}." in reading.notes
    assert CONQUEST.parse(reading.source).starters["red"].copies.keys() == red.keys() - {lost}


def test_a_starter_that_a_lost_card_makes_illegal_is_left_out_and_said_to_be():
    lost = next(iter(ADVERSARIES.starters["wrath"].cards))
    reading = read(as_xlsx(**without(sheets_of(ADVERSARIES), lost)), ADVERSARIES)
    assert "wrath" not in ADVERSARIES.parse(reading.source).starters
    assert any(note.startswith("The starter wrath is left out, as it") for note in reading.notes)


def test_a_designers_own_starter_is_checked_row_by_row_and_as_a_deck():
    sheets = sheets_of(CONQUEST)
    end = len(sheets["Starters"])
    sheets["Starters"] += [["Tiny", "Tank", 9], ["Typo", "Tnak", 1], ["Random", "Tank", 1]]
    found = problems(as_xlsx(**sheets))
    assert found[0].startswith(f"Sheet Starters, row {end + 1}: The starter Tiny is not legal: it")
    assert found[-2:] == [
        f"Sheet Starters, row {end + 2}, column B (card): There is no card called “Tnak”. "
        "Did you mean Tank?",
        f"Sheet Starters, row {end + 3}, column A (starter): A lobby has another use for “Random”. "
        "Choose another name.",
    ]


def test_a_starters_name_may_stand_on_its_first_row_alone():
    red = CONQUEST.starters["red"].copies
    sheets = {**sheets_of(CONQUEST), "Starters": [["Deck", "Card", "Count"]]}
    sheets["Starters"] += [["" if at else "Mine", *each] for at, each in enumerate(red.items())]
    assert {name: it.copies for name, it in set_in(as_xlsx(**sheets)).starters.items()} == {
        "Mine": red
    }


def test_a_set_with_a_theme_of_its_own_makes_a_template_too():
    tables = json.loads(CONQUEST.source)
    tables["themes"]["Dark Teal"] = {"cost_factor": 3}
    tables["cards"]["Tank"] |= {
        "abilities": [{"do": "revenue", "amount": 1, "themed": "Dark Teal"}]
    }
    mine = CONQUEST.parse(canonical(tables))
    again = set_in(write_workbook("", mine, {}))
    assert (again.cards, again.themes) == (mine.cards, mine.themes)
