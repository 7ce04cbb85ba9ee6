"""The three options, alone and together."""

import json
from collections import Counter
from itertools import product

import pytest

from games import GAMES, Table
from games.conan.components import Box
from games.engine import BrokenContent
from games.engine.content import canonical
from tests.games.conan.combinations import EXPANSIONS
from tests.games.conan.position import BOX, position

CONAN = GAMES["conan"]


@pytest.mark.parametrize("switch", EXPANSIONS)
def test_each_is_off_by_default_and_explained_in_a_line(switch):
    option = CONAN.options.model_fields[switch]
    assert option.default is False
    assert len(option.description) < 100


@pytest.mark.parametrize("settings", list(product([False, True], repeat=3)), ids=str)
def test_action_contests_come_once_with_ravenloft_or_the_creatures(settings):
    options = dict(zip(EXPANSIONS, settings, strict=True))
    board = Table.start(CONAN, 2, bytes(32), options).view(None).board
    shared = ["action-contests"] * (options["ravenloft"] or options["creatures"])
    assert [each.option for each in board.expansions] == [*filter(options.get, EXPANSIONS), *shared]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("travel kat koth", "The ravenloft option is off in this match."),
        ("hunt strahd", "The ravenloft option is off in this match."),
        ("build academy", "The cyclades option is off in this match."),
        ("fight medusa", "Action Contests are off in this match."),
    ],
)
def test_a_verb_of_an_expansion_that_is_off_says_so(action, reason):
    assert position().aquilonia.refusal(action).startswith(reason)


def test_each_expansion_has_a_command_and_the_action_contest_is_under_conans():
    added = {(verb.expansion, verb.command) for verb in CONAN.verbs if verb.expansion}
    assert added == {("ravenloft",) * 2, ("cyclades",) * 2, ("action-contests", None)}
    assert max(Counter(verb.command for verb in CONAN.verbs).values()) <= 25


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("ravenloft/entrance", "Barovia", "no province called Barovia"),
        ("ravenloft/house_rules/western_entrance", "Barovia", "no province called Barovia"),
        ("ravenloft/house_rules/handicap", {"kush": [1, 1, 1]}, "no kingdom called kush"),
        ("ravenloft/house_rules/handicap_for_three", {"kush": [1, 1, 1]}, "three: there is no"),
        ("ravenloft/house_rules/handicap", {"turan": [1, 2]}, "handicap.turan"),
        ("ravenloft/horde/guards", "Hag", "no Villain called Hag"),
        ("ravenloft/villains/Werewolf/holds", "Sunsword", "no Villain holds the Feywalk Amulet"),
        ("creatures/Medusa/province", "Crete", "creatures.Medusa: .* Crete"),
        ("ravenloft/heroes", ["Kat", "Kat"], "more than one character is called Kat"),
        ("ravenloft/heroes", ["Kat", "Conan"], "more than one character is called Conan"),
        ("ravenloft/heroes", ["Kat", "medusa"], "more than one character is called Medusa"),
        ("ravenloft/horde/province", "Turan", "ravenloft.horde: .* Turan, a home"),
        ("cyclades/building/gold", 0, "cyclades.building.gold"),
    ],
)
def test_a_broken_figure_is_refused_by_name(path, value, named):
    tables = entry = json.loads(BOX.source)
    *parents, key = path.split("/")
    for parent in parents:
        entry = entry[parent]
    entry[key] = value
    with pytest.raises(BrokenContent, match=named):
        Box.parse(canonical(tables))
