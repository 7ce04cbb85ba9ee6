"""The Creatures, and what Priests do to them."""

import pytest

from games import GAMES, Table
from games.conan.expansions.action_contests import ActionContests
from games.conan.expansions.creatures import Creatures
from tests.games.conan.expansions.positions import dice_rolled, estate, haunted, with_conan
from tests.games.conan.position import loss, position, win


def before_medusa(*also, dice):
    expansions = [*also, Creatures(), ActionContests()]
    return position(conan="Argos", conan_player="aquilonia", expansions=expansions, dice=dice)


@pytest.mark.parametrize(
    ("creature", "province"),
    [
        ("the Minotaur", "Corinthia"),
        ("Medusa", "Argos"),
        ("Polyphemos", "Iranistan"),
        ("Chiron", "Ophir"),
    ],
)
def test_each_creature_starts_in_its_province_with_five_dice(creature, province):
    view = Table.start(GAMES["conan"], 2, bytes(32), {"creatures": True}).view(None)
    assert f"{creature} is here (a Creature, 5 dice)" in view.about(province)


def test_conan_slays_one_for_a_point_and_a_sorcery_without_either_expansion():
    game = before_medusa(dice=win(4, 5))
    game.aquilonia.do("fight medusa")
    assert (game.aquilonia.points, game.aquilonia.sorcery, game.aquilonia.gold) == (1, 1, 0)
    assert "Medusa" not in game.aquilonia.view.about("Argos")


def test_a_creature_that_wins_neutralises_conan():
    game = before_medusa(dice=loss(4, 5))
    game.aquilonia.do("fight medusa", "take court")
    assert game.aquilonia.choices() == ["rouse now", "rouse later"]


def test_the_heroes_attack_one_as_they_would_a_villain():
    also = [estate("great-temple", priests=2), Creatures()]
    game = haunted(alissa="Ophir", kat="Ophir", also=also, dice=win(4, 3))
    game.aquilonia.do("hunt chiron")
    assert (dice_rolled(game), game.aquilonia.points) == ((4, 3), 1)


@pytest.mark.parametrize(("priests", "dice"), [(0, 5), (1, 4), (4, 1)])
def test_each_priest_takes_a_die_from_a_creature_and_is_not_spent(priests, dice):
    temple = estate("great-temple", priests=priests)
    game = before_medusa(temple, dice=loss(4, dice))
    game.aquilonia.do("fight medusa")
    assert (dice_rolled(game), temple.estate(0).priests) == ((4, dice), priests)


def test_a_rivals_priests_do_nothing():
    game = before_medusa(estate("great-temple", seat=1, priests=4), dice=win(4, 5))
    game.aquilonia.do("fight medusa")
    assert dice_rolled(game) == (4, 5)


def test_priests_do_nothing_against_a_villain():
    also = [estate("great-temple", priests=4), Creatures()]
    game = with_conan("Brythunia", also=also, dice=win(4, 5))
    game.aquilonia.do("fight strahd")
    assert dice_rolled(game) == (4, 5)
