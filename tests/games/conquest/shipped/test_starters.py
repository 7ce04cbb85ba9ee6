"""The shipped cards: five decks of their own, holding all that the author names."""

from pathlib import Path

import pytest

from games.conquest.cards import Advisor, BlackOp, CardSet, Category, Keyword, Military, Population
from games.conquest.cards.powers import Power
from games.conquest.field import Rank
from games.conquest.model.modifiers import FORT_RESISTANCE, Modifiers
from games.conquest.model.odds import chance_to_kill
from games.engine import Card
from games.engine.content import released_digests
from tests.games.conquest.position import Side, position

CARDS = CardSet.shipped()
STARTERS = ("blue", "green", "purple", "red", "yellow")
SAMPLES = Path(__file__).parents[4] / "benchmarks" / "decks" / "conquest" / "samples"

each_starter = pytest.mark.parametrize("starter", STARTERS)


def cards_in(starter, kind):
    cards = (CARDS[name] for name in CARDS.starters[starter].cards)
    return [card for card in cards if isinstance(card, kind)]


def keywords_on(card):
    printed = card.unit.keywords if getattr(card, "unit", None) else ()
    return {*printed, *(each.keyword for each in card.abilities if hasattr(each, "keyword"))}


def powers_on(card):
    return [each for each in card.abilities if isinstance(each, Power)]


def test_each_colour_has_a_starter():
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
    assert all(own - set().union(*(it for it in names if it is not own)) for own in names)


def test_the_starters_show_two_thirds_of_the_set_with_every_keyword_and_power():
    shown = [card for starter in STARTERS for card in cards_in(starter, Card)]
    assert len({card.name for card in shown}) >= len(CARDS.cards) * 2 / 3
    assert {word for card in shown for word in keywords_on(card)} == set(Keyword)
    powers = {type(each) for card in shown for each in powers_on(card)}
    assert powers == {type(it) for each in CARDS.cards.values() for it in powers_on(each)}


def test_at_most_a_quarter_of_the_military_cards_are_numbers_alone():
    military = [card for card in CARDS.cards.values() if isinstance(card, Military)]
    plain = [card.name for card in military if not (keywords_on(card) or powers_on(card))]
    assert len(plain) <= len(military) / 4


def test_most_advisors_give_a_power_or_a_keyword_and_each_is_somebody():
    advisors = [card for card in CARDS.cards.values() if isinstance(card, Advisor)]
    assert (
        sum(bool(powers_on(card) or keywords_on(card)) for card in advisors) > len(advisors) * 0.7
    )
    assert all(card.flavour for card in advisors)
    assert [card.name for card in advisors if not card.person] == ["Sung Mae"]


@pytest.mark.parametrize("colour", ["blue", "yellow"])
def test_no_card_gives_reds_resistance_to_another_theme(colour):
    cards = (card for card in CARDS.cards.values() if getattr(card, "colour", None) == colour)
    assert "resistance" not in {
        getattr(it, "stat", None) for card in cards for it in card.abilities
    }


def test_no_released_card_is_gone_and_no_deck_of_them_has_become_illegal():
    for released in map(CardSet.find, released_digests(CardSet.package)):
        for name, card in released.cards.items():
            assert CARDS[name].type == card.type
            assert getattr(CARDS[name], "colour", None) == getattr(card, "colour", None)
            assert CARDS.most_copies(name) >= released.most_copies(name)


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


def test_the_national_guard_is_population_that_can_serve():
    assert CARDS.get("National Guard", Population).unit.category is Category.INFANTRY


def test_sung_mae_is_an_advisor():
    assert isinstance(CARDS["Sung Mae"], Advisor)


def test_an_rpg_is_effective_against_troops_and_devastating_against_a_tank():
    red = Side({"A3": "conscripts", "B3": "tank"}, theme="red")
    figures = position(Side({"A2": "rpg"}, theme="yellow"), red, cards=CARDS).view.figures
    troops, tank = (chance_to_kill(figures["A2"], figures[square]) for square in ("A3", "B3"))
    assert 0.5 < troops < 0.8 < tank


def test_a_gun_turret_gives_a_fort_firepower():
    turret = CARDS.unit("Gun Turret")
    assert turret.category is Category.FORTIFICATION
    assert turret.firepower > 0


@pytest.mark.parametrize("name", ["Base of Operations", "Airfield"])
def test_bases_and_airfields_stay_behind_the_line(name):
    unit = CARDS.unit(name)
    assert (unit.category, unit.rank) == (Category.STRUCTURE, Rank.SECOND)
