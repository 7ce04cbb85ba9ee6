"""Abilities and other values, as people type them."""

import re
from pathlib import Path

import pytest

from tests.games.engine.sheets.files import (
    ADVERSARIES,
    CONQUEST,
    IMP,
    ZEPPELIN,
    as_csv,
    card,
    problem_of,
    read,
    rows_of,
)

PAGE = (Path(__file__).parents[4] / "docs" / "workshop.md").read_text("utf-8")
BLANKS = {"conquest": (ZEPPELIN, CONQUEST), "adversaries": (IMP, ADVERSARIES)}


def text_of(game, typed):
    fields, shipped = BLANKS[game]
    return " ".join(map(shipped.wording, card({**fields, "abilities": typed}, shipped).abilities))


def test_the_examples_in_the_docs_say_what_the_docs_say():
    examples = re.findall(r"^\| (conquest|adversaries) \| `(.+)` \| (.+) \|$", PAGE, re.MULTILINE)
    assert len(examples) > 3
    assert [text_of(game, typed) for game, typed, _ in examples] == [it[-1] for it in examples]


@pytest.mark.parametrize(
    ("game", "typed", "as_written"),
    [
        ("conquest", "SUPPORT vehicles +1 Firepower.", "support firepower +1, category vehicle"),
        ("conquest", "support cost − 1 (color: Red)", "support cost -1, colour red"),
        ("conquest", "improve range+1 at home", "improve range +1, where home"),
        ("conquest", "revenue 1\nrepair vehicle", "revenue +1; repair, category vehicle"),
        ("conquest", "revenue 1, and draw 2 cards", "revenue +1; draw 2"),
        ("adversaries", "When it dies, draw 1 card.", "when dies: draw 1"),
        ("adversaries", "+2 strength while attacking", "strength +2, during attacking"),
        ("adversaries", "Crushing, armored", "trait crushing; trait armoured"),
        ("adversaries", "when dies summon 2 phantoms", "when dies: summon Phantom, amount 2"),
        ("adversaries", "when turn: draw 1 if rich", "when turn, given rich: draw 1"),
        (
            "adversaries",
            "When you fuse, damage 2 to the weakest enemy and draw 1, veiled",
            "when you-fuse: damage weakest-enemy 2, then draw 1; trait veiled",
        ),
    ],
)
def test_an_ability_is_understood_however_it_is_ordered_or_punctuated(game, typed, as_written):
    assert text_of(game, typed) == text_of(game, as_written)


@pytest.mark.parametrize(
    ("game", "typed", "advice"),
    [
        ("conquest", "suport move +1", "“suport” is not understood. Did you mean support?"),
        ("conquest", "support firepwer +1", "Did you mean firepower?"),
        ("conquest", "support move +1 vehical", "Did you mean vehicle?"),
        ("conquest", "support move", "something is missing. Write a whole number"),
        ("conquest", "repair 2 vehicles", "“2” is not understood. Write “repair”. It may also"),
        ("conquest", "hinder move 1 red", "“red” is not understood"),
        ("conquest", "revenue 1, themed pink", "no theme called “pink”. Choose blue"),
        ("conquest", "revenue 1.5", "“1.5” is not a whole number"),
        ("conquest", "draw 1; draw 2", "A card has one power at most"),
        ("adversaries", "not crushing", "“not” is not understood"),
        ("adversaries", "draw 1", "It is an effect. Write “when ‹which›: ‹effects›”"),
        ("adversaries", "when dies: destroy an enemy", "“enemy” is not understood. Write it,"),
        ("adversaries", "when dies: destroy 3 enemies", "“3” is not understood. Write it,"),
        ("adversaries", "when dies: summon Pit Orc", "Pit Orc, which is not a token minion"),
        ("adversaries", "when dies: summon Gnu", "no card called “Gnu”. Give it a row"),
        ("adversaries", "when attacks: draw 1", "“attacks” is not understood. Write enters,"),
        ("conquest", "Ambush", "It goes in the column keywords."),
        ("conquest", "raid +2", "It goes in the column raid."),
        ("adversaries", "trap 2", "means nothing on a minion"),
    ],
)
def test_what_could_be_misread_is_refused_with_advice(game, typed, advice):
    fields, shipped = BLANKS[game]
    problem = problem_of({**fields, "abilities": typed}, shipped)
    assert problem.startswith("Row 2")
    assert advice in problem


@pytest.mark.parametrize(
    ("game", "wording"),
    [
        ("conquest", "Your aircraft have +7 move."),
        ("conquest", "Red theme: +3 resistance."),
        ("adversaries", "When you play it, draw 9 cards."),
        ("adversaries", "As your turn starts, gain 7 Blood."),
    ],
)
def test_a_cards_wording_is_answered_with_the_ability_that_says_it(game, wording):
    fields, shipped = BLANKS[game]
    advised = re.search("Write “(.+?)”", problem_of({**fields, "abilities": wording}, shipped))
    assert text_of(game, advised[1]).startswith(wording.rstrip("."))


@pytest.mark.parametrize("typed", ["1 Blood + 2", "2+blood", "blood, 2 any", "2 and 1blood"])
def test_a_cost_is_a_sum_of_currencies(typed):
    assert str(card({**IMP, "cost": typed}, ADVERSARIES).cost) == "1 Blood + 2"


@pytest.mark.parametrize("typed", ["0", "-1", "2 mana", "2.5", "999999999 gold", "1 +"])
def test_a_cost_that_is_none_is_refused(typed):
    assert problem_of({**IMP, "cost": typed}, ADVERSARIES).startswith("Row 2, column D (cost): ")


def test_lists_counts_and_flags_are_read():
    typed = {"keywords": "Pin & one shot", "strengths": "+2 against vehicles, infantry 1"}
    unit = card({**ZEPPELIN, **typed, "Counter-Strike": "TRUE"}).unit
    assert (unit.keywords, unit.counter_strike) == (("pin", "one-shot"), True)
    assert unit.strengths == {"infantry": 1, "vehicle": 2}


def test_a_part_needs_all_its_columns_or_none():
    assert card({**IMP, "head cost": "", "head strength": ""}, ADVERSARIES).parts == {}
    problem = problem_of({**IMP, "head cost": "", "head strength": 0}, ADVERSARIES)
    assert problem.startswith("Row 2, column F (head cost): It is empty, and Test Imp needs")


def test_a_default_that_is_spelt_out_makes_the_same_set_as_an_empty_cell():
    files = (
        as_csv(rows_of({**IMP, "cost": cost, "token": no})) for cost, no in ((1, "no"), ("", ""))
    )
    assert len({read(file, ADVERSARIES).source for file in files}) == 1
