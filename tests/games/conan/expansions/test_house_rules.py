"""Ravenloft's options, and the rules that a match of the first edition keeps."""

import re
from itertools import combinations

import pytest

from games import GAMES, Table
from games.conan.expansions import switched_on
from games.conan.expansions.ravenloft import Ravenloft
from games.engine import BadSetup
from tests.games.conan.expansions.positions import (
    LAST_TOKEN,
    bid,
    empty_the_track,
    haunted,
    pass_turn,
    with_conan,
)
from tests.games.conan.position import (
    BOX,
    FIRST_EDITION,
    SEATS,
    Side,
    after_adventure,
    position,
    win,
)

CONAN = GAMES["conan"]
HANDICAP = {"turan": 3, "hyperborea": 3}


def options(**given):
    return CONAN.options.read({"ravenloft": "on", **given})


def once_the_heroes_enter(box=BOX, **given):
    game = position(track=LAST_TOKEN, expansions=switched_on(options(**given)), box=box)
    empty_the_track(game.aquilonia)
    bid(game, aquilonia=3, turan=4)
    return game


def entrances(game):
    return {hero.province for hero in Ravenloft.of(game.board).heroes.values()}


def opening(**given):
    return Table.start(CONAN, 4, bytes(32), {"ravenloft": "on", **given})


def handicaps(box=BOX, players=4, ages=3, **given):
    """What each kingdom scores for its handicap, at the end of a game."""
    expansions = switched_on(options(**given))
    game = after_adventure(
        players=players, ages=ages, adventure=4 * ages, expansions=expansions, box=box
    )
    assert game.table.result
    scores = (event for event in game.events if event.kind == "scored")
    return {SEATS[it.seat]: it.points for it in scores if it.reason == "the handicap"}


@pytest.mark.parametrize(
    ("given", "entrance", "handicap"),
    [
        ({}, "Argos", HANDICAP),
        ({"rules": "classic"}, "Zamora", {}),
        ({"western_entrance": "off"}, "Zamora", HANDICAP),
        ({"handicap": "off"}, "Argos", {}),
        ({"rules": "classic", "western_entrance": "on"}, "Argos", {}),
    ],
    ids=str,
)
def test_rules_sets_both_house_rules_and_each_switch_only_its_own(given, entrance, handicap):
    assert handicaps(**given) == handicap
    assert "Alissa and Kat arrive here" in opening(**given).view(None).about(entrance)
    assert entrances(once_the_heroes_enter(**given)) == {entrance}


def test_the_western_entrance_is_nearer_to_each_villain_than_to_the_next():
    entrance, villains = BOX.ravenloft.house_rules.western_entrance, BOX.ravenloft.villains
    steps = [
        BOX.distance(entrance, villains[name].province)
        for name in ("Werewolf", "Witch-Queen", "Strahd")
    ]
    assert steps == [1, 2, 3]


@pytest.mark.parametrize("ages", [1, 2])
def test_the_handicap_is_a_point_for_each_age(ages):
    assert handicaps(ages=ages) == {"turan": ages, "hyperborea": ages}


def test_with_three_players_the_handicap_goes_to_stygias_rivals():
    assert handicaps(players=3) == {"aquilonia": 4, "turan": 6}
    assert handicaps(players=3, ages=1) == {"aquilonia": 2, "turan": 3}
    assert handicaps(FIRST_EDITION, players=3) == {}


def test_a_duel_has_no_handicap():
    assert handicaps(players=2) == {}


def test_the_handicap_is_shown_from_the_start_and_is_no_point_until_the_end():
    view = opening().view(None)
    assert sum("handicap +3" in line for line in view.standings()) == 2
    assert {realm.points for realm in view.board.realms} == {0}


def test_without_ravenloft_the_house_rules_change_nothing():
    tuned, classic = (
        opening(ravenloft="off", cyclades="on", creatures="on", rules=rules)
        for rules in ("tuned", "classic")
    )
    assert tuned.dump() == classic.dump()


def test_players_are_cautioned_only_when_ravenloft_lacks_a_house_rule():
    for given in ({"rules": "classic"}, {"western_entrance": "off"}, {"handicap": "off"}):
        assert "not balanced" in options(**given).caution()
    assert options().caution() == options(ravenloft="off", rules="classic").caution() == ""


def test_every_house_rule_in_the_rulebook_names_a_switch_and_classic_turns_each_off():
    marks = re.findall(r"\*\*House rule[,:].*", CONAN.rulebook)
    named = [re.match(r"\*\*House rule, off in classic\*\* \(`(\w+)`\)", mark) for mark in marks]
    assert all(named)
    assert {mark[1] for mark in named} == set(CONAN.options.switches())
    figures = type(BOX.ravenloft.house_rules).model_fields
    assert set(CONAN.options.switches()) == {name.removesuffix("_for_three") for name in figures}
    assert not any(getattr(options(rules="classic"), mark[1]) for mark in named)


def test_any_two_of_the_five_heroes_can_be_chosen():
    pairs = {
        Ravenloft.under(options(heroes=word)).hero_names(position().board)
        for word in CONAN.options.choices("heroes")
    }
    assert pairs == set(combinations(["Alissa", "Arjhan", "Immeril", "Kat", "Thorgrim"], 2))
    with pytest.raises(BadSetup, match="no value of heroes called “Kat and Kat”"):
        options(heroes="Kat and Kat")


def test_the_chosen_heroes_enter_and_answer_to_their_own_names():
    game = once_the_heroes_enter(heroes="arjhan and thorgrim")
    bid(game, aquilonia=0, turan=6)
    assert "Kat" not in "".join(game.turan.view.description())
    assert game.turan.refusal("travel kat zingara") == "“kat” is not a Hero in this game."
    game.turan.do("travel thorgrim zingara")
    assert "Thorgrim is here" in game.turan.view.about("Zingara")


def test_the_first_edition_has_neither_house_rule_whatever_the_options_now_default_to():
    assert handicaps(FIRST_EDITION) == {}
    assert entrances(once_the_heroes_enter(FIRST_EDITION)) == {"Zamora"}


def test_in_the_first_edition_a_die_moves_a_conan_who_has_just_stood_up():
    game = with_conan("Zingara", conan_player="turan", down=["Conan"], box=FIRST_EDITION)
    pass_turn(game.aquilonia)
    game.turan.do("take court", "ride argos quietly")
    assert game.board.conan == "Argos"


def test_in_the_first_edition_the_horde_gives_no_crom_token():
    army = Side({"Koth": 3}, forts=["Koth"])
    game = haunted(army, leader=None, kobolds=1, dice=win(3, 2), box=FIRST_EDITION)
    game.aquilonia.do("take military", "attack khoraja koth 3", "roll thrifty")
    assert (game.board.garrison("Khoraja"), game.aquilonia.crom) == (None, 0)
