"""What the `normal` computer player makes of the expansions."""

from random import Random

from games.conan.expansions.creatures import Creatures
from games.conan.expansions.cyclades import Cyclades
from games.engine.computer import Level, computer_choice
from tests.games.conan.expansions.positions import (
    AMULET,
    LAST_TOKEN,
    empty_the_track,
    estate,
    haunted,
    with_conan,
)
from tests.games.conan.position import Side, loss, position


def choice(game):
    return str(computer_choice(game.table, game.aquilonia.seat, Level.NORMAL, Random(0)))


def test_both_heroes_attack_but_one_waits_for_the_other():
    assert choice(haunted(alissa="Zingara", kat="Zingara")) == "hunt werewolf"
    assert choice(haunted(alissa="Zingara", kat="Argos")) == "travel kat zingara"


def test_the_heroes_take_an_artefact_from_conan():
    game = haunted(kat="Koth", conan="Koth", conan_player="turan", bearers={AMULET: "Conan"})
    assert choice(game) == "distract kat"


def test_the_heroes_clear_their_players_raiders_and_leave_a_rivals():
    assert choice(haunted(Side(towers=["Zamora"]), raiders={"Zamora": 1})) == "rout"
    assert choice(haunted(Side(), Side(towers=["Zamora"]), raiders={"Zamora": 1})) != "rout"


def test_conan_gives_up_a_poor_token_for_a_creature_but_not_a_rich_one():
    poor, rich = (
        with_conan("Argos", also=[Creatures()], track=[token, "Monster 1"])
        for token in ("Monster 1", "Monster 3")
    )
    assert choice(poor) == "fight medusa"
    assert choice(rich).startswith("ride ")


def test_a_neutralised_conan_is_stood_up():
    game = with_conan("Zingara", dice=loss(4, 3))
    game.aquilonia.do("fight werewolf", "take court")
    assert choice(game) == "rouse now"


def test_a_metropolis_is_founded_as_soon_as_it_can_be_paid_for():
    game = position(Side(gold=10), fate=["wild", "military"], expansions=[estate("royal-palace")])
    assert choice(game) == "take court"
    game.aquilonia.do("take court")
    assert choice(game) == "build metropolis"


def test_nothing_is_built_that_there_is_no_time_to_use():
    sides = Side(gold=4), Side(gold=40)
    game = position(*sides, fate=["wild"], adventure=12, track=LAST_TOKEN, expansions=[Cyclades()])
    game.aquilonia.do("take court")
    chosen = {computer_choice(game.table, 0, Level.NORMAL, Random(seed)).verb for seed in range(20)}
    assert "build great-temple" in game.aquilonia.choices()
    assert "build" not in chosen


def test_an_early_academy_is_put_to_use():
    game = position(fate=["wild"], expansions=[estate("academy")])
    game.aquilonia.do("take court")
    assert choice(game).startswith("appoint philosopher")


def test_gold_for_a_metropolis_is_kept_through_an_age_change():
    palace = estate("royal-palace")
    game = position(Side(gold=5), expansions=[palace], adventure=4, track=LAST_TOKEN)
    empty_the_track(game.aquilonia)
    assert choice(game) == "done"


def test_a_full_army_takes_on_the_horde():
    game = haunted(Side({"Koth": 5}, forts=["Koth"]), leader=None)
    game.aquilonia.do("take military")
    assert choice(game) == "attack khoraja koth 5"
