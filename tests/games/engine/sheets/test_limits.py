"""What a stranger's file cannot do."""

import json
from contextlib import suppress
from random import Random

import pytest

from games import GAMES, Table
from games.engine.content import canonical
from games.engine.sheets import limits
from games.engine.sheets.problems import BadSet
from tests.games.engine.sheets import fuzzing
from tests.games.engine.sheets.files import (
    ADVERSARIES,
    CONQUEST,
    IMP,
    ZEPPELIN,
    as_csv,
    card,
    problem_of,
    problems,
    read,
    rows_of,
    set_in,
    zipped,
)
from tests.games.engine.test_deck_workbooks import workbook

FILLED = '<table:table-cell office:value-type="string" {}><text:p>{}</text:p></table:table-cell>'


def ods(rows):
    table = f'<table:table table:name="Cards">{rows}</table:table>'
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content>{table}</office:document-content>",
        }
    )


def ods_row(cells, repeated=1):
    return f'<table:table-row table:number-rows-repeated="{repeated}">{cells}</table:table-row>'


def repeated_cell(times):
    return FILLED.format(f'table:number-columns-repeated="{times}"', "x")


def claiming_4_gigabytes(file):
    size_at = file.rindex(b"PK\x01\x02") + 24
    return file[:size_at] + b"\xf0\xff\xff\xff" + file[size_at + 4 :]


TOO_MUCH = {
    "8 MB at most": lambda: bytes(limits.LARGEST_FILE + 1),
    "32 MB once unpacked": lambda: claiming_4_gigabytes(zipped({"xl/a.xml": "<a/>"})),
    "rows and 100 columns": lambda: workbook('<row><c r="XFD1048576"><v>1</v></c></row>'),
    "10,000 rows and": lambda: ods(ods_row(repeated_cell(1), 10**9)),
    "and 100 columns": lambda: ods(ods_row(repeated_cell(10**9))),
    "10,000 rows": lambda: ods(ods_row("<table:table-cell/>", 10**9) + ods_row(repeated_cell(1))),
    "100,000 cells": lambda: ods(ods_row(repeated_cell(100), 9000)),
    "1,000 characters": lambda: ods(ods_row(FILLED.format("", '<text:s text:c="999999999"/>'))),
    "characters in a cell": lambda: b"name,flavour\nTank," + b"x" * 1001,
    "the empty ones between": lambda: workbook(
        *(f'<row><c r="{cell}"><v>1</v></c></row>' for cell in ("A1", "CV10000"))
    ),
    "120 full stops": lambda: b"[cards.A]\n" + b"a." * 121 + b"a = 1",
    "40 sheets": lambda: workbook(*[""] * 41),
    "21 themes, and the most is 20": lambda: b"name,cost\nTank,1\ntheme,effects\n" + b"a,\n" * 21,
    "is damaged": lambda: zipped({"a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}),
    "not TOML": lambda: b"[cards.A]\nb = " + b"[" * 5000,
    "nested too deeply": lambda: b"[cards.A]\n" + b"a." * 50 + b"a = 1",
}


@pytest.mark.parametrize("refusal", TOO_MUCH)
def test_a_file_past_a_limit_is_plainly_refused(refusal):
    (problem,) = problems(TOO_MUCH[refusal]())
    assert refusal in problem


def test_more_cards_than_a_set_may_have_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_CARDS", len(CONQUEST.cards))
    assert "cards, and the most is" in problem_of(ZEPPELIN)


def test_a_set_too_large_for_an_export_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "MOST_VALUES", sum(map(CONQUEST.source.count, "[{,:")))
    assert "keys and values at most" in problem_of(ZEPPELIN)


@pytest.mark.parametrize(
    ("cells", "refusal"),
    [
        ({"firepower": -1}, "-1 is too low. Write a whole number from 0 to 50."),
        ({"cost": 51}, "No number may be above 50"),
        ({"firepower": "1e9"}, "No number may be above 50"),
        ({"firepower": "1.000"}, "could be thousands or a fraction"),
        ({"abilities": "revenue -51"}, "or below -50"),
        ({"strengths": "infantry +400"}, "No number may be above 50"),
        ({"abilities": "revenue 1;" * 7}, "It lists 7 things, and the most is 6"),
        ({"flavour": "x" * 101}, "It has 101 characters"),
        ({"flavour": "a\x1b[2J"}, "U+001B, that cannot be printed"),
    ],
)
def test_a_value_past_a_limit_is_refused_at_its_cell(cells, refusal):
    problem = problem_of({**ZEPPELIN, **cells})
    assert f"({next(iter(cells))}): " in problem
    assert refusal in problem


def test_the_largest_number_is_accepted():
    assert card({**ZEPPELIN, "cost": 50}).unit.cost == 50


def test_rules_too_long_to_print_are_refused():
    wordy = "when ally-dies: wreck, then recover, then discard;" * 6
    assert "and a card holds 600" in problem_of({**IMP, "abilities": wordy}, ADVERSARIES)


@pytest.mark.parametrize("amount", ["1000000000", '"1000000000"', '" 1_000_000_000.0"', "nan"])
def test_a_huge_cost_in_toml_is_refused_before_it_is_counted_out(amount):
    file = f'[cards.A]\ntype = "minion"\ncost = {{ gold = {amount} }}'.encode()
    assert problems(file, ADVERSARIES) == [f"[cards.A] cost.gold: {limits.TOO_LARGE_A_NUMBER}"]


@pytest.mark.parametrize("shipped", [CONQUEST, ADVERSARIES], ids=lambda it: it.package)
def test_the_shipped_sets_are_within_the_limits(shipped):
    assert list(limits.excesses_of_set(json.loads(shipped.source))) == []


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+Tank", "-Mule", "@everyone", "<@1>", "**Big**", "a:b", "a;b", "a, b", "a/b"),
        *("12", "Tank!", "Player 2", "x" * 25, "\u0130" * 13, "\ufdfa" * 2),
    ],
)
def test_a_name_that_could_be_taken_for_something_else_is_refused(name):
    assert problem_of({**ZEPPELIN, "name": name}).startswith("Row 2, column A (name): ")


def test_invisible_characters_are_taken_out_of_a_name():
    assert "Zeppelin" in set_in(as_csv(rows_of({**ZEPPELIN, "name": "Zep\u202epelin\u200b"}))).cards


def test_no_accepted_name_breaks_an_action_or_a_deck_list():
    squares = [f"Ox {column}{row}" for column in "ABCDEF" for row in range(1, 5)]
    odd = ["Ox", "To", "Mk 2 Ox", "3 Oxen", "Sideboard", "Ox x2", "Éa & Co.!"]
    cheap = {**ZEPPELIN, "cost": 1}
    mine = set_in(as_csv(rows_of(*({**cheap, "name": name} for name in [*odd, *squares]))))
    copies = {"Townsfolk": 10, **dict.fromkeys(odd, 2)}
    deck = mine.write(copies)
    assert mine.read_legal(deck).copies == copies
    rng, spelt = Random(1), set()
    for key in range(4):
        table = Table.start(GAMES["conquest"], 2, bytes([key]) * 32, {}, [deck] * 2, mine.source)
        for _ in range(40):
            seat = table.waiting()[0]
            for action in {(it.verb, *it.words[:1]): it for it in table.actions(seat)}.values():
                assert table.check(seat, str(action)) == action
                if action.verb == "deploy":
                    spelt.add(action.values[0])
                    typed = str(action).replace("mk-2-ox", "Mk 2 Ox")
                    assert table.check(seat, typed) == action
            table.apply(seat, rng.choice(table.actions(seat)))
            if table.result:
                break
    assert {"Ox", "To", "Mk 2 Ox"} <= spelt


def test_a_damaged_file_is_read_or_refused_and_nothing_else():
    accepted = 0
    for seed in range(60):
        shipped, file = fuzzing.damaged_file(seed)
        with suppress(BadSet):
            source = read(file, shipped).source
            assert source == canonical(json.loads(source))
            accepted += 1
    assert 0 < accepted < 60
