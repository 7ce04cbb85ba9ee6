"""Each objective, just met and just missed."""

import pytest

from games.conan.model.objectives import achievers
from games.conan.rules.ages.age_change import show_objectives
from games.engine import Play
from tests.games.conan.position import BOX, Side, age_change, position

RIVAL = Side({"Turan": 3}, gold=3, crom=1)
MET_AND_MISSED = {
    "Masters of the Coast": (Side(towers=["Argos", "Steppes"]), Side(towers=["Argos", "Ophir"])),
    "Tamers of the Wild": (
        Side(towers=["Pictish Wilderness"], forts=["Eastern Desert"]),
        Side({"Eastern Desert": 1}, towers=["Pictish Wilderness", "Ophir"]),
    ),
    "Heart of the World": (
        Side(towers=["Argos", "Ophir", "Koth"]),
        Side(towers=["Argos", "Ophir", "Zamora"]),
    ),
    "Far Horizons": (Side(towers=["Ophir", "Zamora"]), Side(towers=["Khauran", "Zamora"])),
    "Rich Dominions": (Side(towers=["Argos", "Nemedia"]), Side(towers=["Nemedia", "Ophir"])),
    "Knocking at the Gates": (Side(towers=["Zamora"]), Side(towers=["Ophir"])),
    "Web of Alliances": (
        Side(towers=["Argos", "Ophir", "Koth"]),
        Side(towers=["Argos", "Ophir"], cities=["Koth"]),
    ),
    "Iron Frontier": (
        Side(forts=["Argos", "Ophir"], cities=["Koth"]),
        Side(forts=["Argos", "Ophir"], towers=["Koth"]),
    ),
    "Builder of Cities": (Side(cities=["Argos", "Ophir"]), Side(cities=["Argos"], forts=["Ophir"])),
    "Favoured by Crom": (Side(crom=2), Side(crom=1)),
    "Overflowing Coffers": (Side(gold=4), Side(gold=3)),
    "The Great Host": (Side({"Aquilonia": 2, "Koth": 2}), Side({"Aquilonia": 3})),
}


@pytest.mark.parametrize("name", BOX.objectives)
def test_an_objective_scores_when_it_is_met_and_not_when_it_is_just_missed(name):
    games = (age_change(side, RIVAL, objectives=[name]).seal() for side in MET_AND_MISSED[name])
    scores = [(game.aquilonia.points, game.turan.points) for game in games]
    assert scores == [(BOX.objectives[name].points, 0), (0, 0)]


def test_nobody_has_the_most_of_what_nobody_has():
    assert achievers(position().board, "Favoured by Crom") == []


@pytest.mark.parametrize(("age", "shown"), [(1, []), (2, ["Builder of Cities"])])
def test_cities_are_not_asked_for_in_the_first_age(age, shown):
    game = position()
    game.state.objective_deck[:] = ["Builder of Cities"]
    show_objectives(Play(game.state, [], game.dice), age)
    assert game.board.objectives == shown
