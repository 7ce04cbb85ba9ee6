"""The data files, and the choices made before a game."""

import json

import pytest

from games import GAMES, Table
from games.conan.components import Box
from games.engine import BadSetup, BrokenContent
from games.engine.content import canonical
from tests.games.conan.position import BOX

MOST_SUBCOMMANDS = 25
KEPT_FOR_EXPANSIONS = 3


@pytest.mark.parametrize(
    ("path", "value", "named"),
    [
        ("provinces/Ophir/adjacent", ["Argos"], "borders Ophir, which does not border it"),
        ("provinces/Ophir/adjacent", ["Atlantis"], "provinces.Ophir: .* Atlantis"),
        ("provinces/Ophir/track", ["swamp"], "provinces.Ophir.track"),
        ("provinces/Ophir/rating", 0, "provinces.Ophir"),
        ("cards/Tribute/effects", [{"do": "smite"}], "cards.Tribute"),
        ("kingdoms/turan/deck", {"Camels": 1}, "kingdoms.turan: .* Camels"),
        ("kingdoms/turan/from_players", 3, "from_players"),
        ("adventures/The Gilded Mine/destination", "Mu", "adventures.The Gilded Mine"),
        ("bidding/never_lost", 7, "bidding"),
        ("limits/armies", 5, "limits.armies"),
    ],
)
def test_a_broken_entry_is_refused_by_name(path, value, named):
    tables = entry = json.loads(BOX.source)
    *parents, key = path.split("/")
    for parent in parents:
        entry = entry[parent]
    entry[key] = value
    with pytest.raises(BrokenContent, match=named):
        Box.parse(canonical(tables))


@pytest.mark.parametrize(
    ("picks", "reason"),
    [(["stygia"], "Stygia needs 3 players"), (["turan", "Turan"], "Only one player can rule")],
)
def test_a_pick_that_does_not_fit_is_refused_with_the_reason(picks, reason):
    with pytest.raises(BadSetup, match=reason):
        Table.start(GAMES["conan"], 2, bytes(32), picks=picks)


def test_the_base_game_leaves_room_in_its_command():
    base = [verb for verb in GAMES["conan"].verbs if verb.expansion is None]
    assert len(base) <= MOST_SUBCOMMANDS - KEPT_FOR_EXPANSIONS
