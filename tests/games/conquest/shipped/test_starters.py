"""The shipped cards: three decks of their own, holding all that the author names."""

from itertools import combinations
from pathlib import Path

import pytest

from games.conquest.cards import Advisor, BlackOp, CardSet, Category, Military, Population
from games.conquest.field import Rank
from games.conquest.model.modifiers import FORT_RESISTANCE, Modifiers
from games.conquest.rules.costs import CABINET_SEATS

CARDS = CardSet.shipped()
STARTERS = ("blue", "red", "yellow")
SAMPLES = Path(__file__).parents[4] / "benchmarks" / "decks" / "conquest" / "samples"

each_starter = pytest.mark.parametrize("starter", STARTERS)


def cards_in(starter, kind):
    cards = (CARDS[name] for name in CARDS.starters[starter].cards)
    return [card for card in cards if isinstance(card, kind)]


def test_the_starters_are_blue_red_and_yellow():
    assert tuple(CARDS.picks()) == STARTERS


@each_starter
def test_a_starter_is_legal_and_themed_in_its_own_colour(starter):
    deck = CARDS.starters[starter]
    assert CARDS.problems_with(deck) == []
    assert CARDS.theme_of(deck) == starter


@each_starter
def test_a_blurb_fits_one_line_of_a_menu(starter):
    assert 0 < len(CARDS.starters[starter].blurb) < 90


@pytest.mark.parametrize("kind", [Military, Advisor, BlackOp])
def test_each_starter_has_cards_of_its_own(kind):
    names = [{card.name for card in cards_in(starter, kind)} for starter in STARTERS]
    assert all(len(each) >= 2 for each in names)
    assert all(one.isdisjoint(other) for one, other in combinations(names, 2))


def test_the_set_has_a_hundred_cards():
    assert len(CARDS.cards) >= 100


def test_every_card_is_in_a_starter_or_a_sample_deck():
    decks = [deck.copies for deck in CARDS.starters.values()]
    decks += [CARDS.read_legal(file.read_text("utf-8")).copies for file in SAMPLES.glob("*.txt")]
    assert set().union(*decks) == set(CARDS.cards)


def test_no_two_cards_share_a_picture():
    assert len({card.icon for card in CARDS.cards.values()}) == len(CARDS.cards)


@each_starter
def test_a_starter_can_outroll_a_fort(starter):
    modifiers = Modifiers(CARDS, starter, ())
    units = [modifiers.stats(card.name) for card in cards_in(starter, Military)]
    siege = max(each.firepower + each.strength_against(Category.FORTIFICATION) for each in units)
    assert siege > FORT_RESISTANCE


@each_starter
def test_a_starter_can_elect_every_advisor_and_pay_for_every_card(starter):
    modifiers, copies = Modifiers(CARDS, starter, ()), CARDS.starters[starter].cards
    citizens = sum(copies[card.name] for card in cards_in(starter, Population))
    prices = [card.votes for card in cards_in(starter, Advisor)]
    prices += [card.cost for card in cards_in(starter, BlackOp)]
    prices += [modifiers.stats(card.name).cost for card in cards_in(starter, Military)]
    assert max(prices) <= citizens * modifiers.population_worth


def test_yellow_has_more_advisors_than_seats():
    assert len(cards_in("yellow", Advisor)) > CABINET_SEATS


def test_the_national_guard_is_population_that_can_serve():
    assert CARDS.get("National Guard", Population).unit.category is Category.INFANTRY


def test_sung_mae_is_an_advisor():
    assert isinstance(CARDS["Sung Mae"], Advisor)


def test_an_rpg_has_a_strength_against_a_tank_and_none_against_troops():
    rpg, tank = CARDS.unit("RPG").printed, CARDS.unit("Tank")
    assert rpg.strength_against(tank.category) > 0
    assert rpg.strength_against(Category.INFANTRY) == 0


def test_a_gun_turret_gives_a_fort_firepower():
    turret = CARDS.unit("Gun Turret")
    assert turret.category is Category.FORTIFICATION
    assert turret.firepower > 0


@pytest.mark.parametrize("name", ["Base of Operations", "Airfield"])
def test_bases_and_airfields_stay_behind_the_line(name):
    unit = CARDS.unit(name)
    assert (unit.category, unit.rank) == (Category.STRUCTURE, Rank.SECOND)
