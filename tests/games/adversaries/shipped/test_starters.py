"""The shipped cards: a starter for each Evil and Virtue, each with a character of its own."""

import pytest

from games.adversaries.cards import Aspect, CardSet, Condition, Resource, Trait, Trigger
from games.adversaries.cards.abilities import Aura, Has, Triggered

CARDS = CardSet.shipped()
STARTERS = [aspect.value for aspect in Aspect]

each_starter = pytest.mark.parametrize("starter", STARTERS)


def deck_of(starter):
    """Every copy of the thirty cards."""
    copies = CARDS.starters[starter].cards
    return [CARDS[name] for name, many in copies.items() for _ in range(many)]


def themes_of(card):
    """The effects, traits, triggers and conditions that a card names."""
    themes = {effect.do for effect in card.every_effect()}
    for ability, _bearer in card.borne():
        themes.add(ability.given)
        match ability:
            case Has(trait=theme) | Triggered(when=theme) | Aura(do=theme):
                themes.add(theme)
    return themes


def test_there_is_a_starter_for_each_evil_and_virtue():
    assert set(CARDS.picks()) == set(STARTERS)


@each_starter
def test_a_starter_is_legal_and_led_by_its_own_aspect(starter):
    deck = CARDS.starters[starter]
    assert CARDS.problems_with(deck) == []
    assert CARDS[deck.adversary].aspects == (Aspect(starter),)


@each_starter
def test_a_blurb_fits_one_line_of_a_menu(starter):
    assert 0 < len(CARDS.starters[starter].blurb) < 90


@each_starter
def test_a_starter_produces_every_currency_that_its_cards_cost(starter):
    resources = [CARDS.get(name, Resource) for name in CARDS.starters[starter].resources]
    produced = {currency for each in resources for currency in each.currencies}
    assert {
        symbol for card in deck_of(starter) + resources for symbol in card.cost.symbols
    } <= produced


@each_starter
def test_the_first_player_can_buy_a_resource_and_play_a_minion_in_their_first_turn(starter):
    deck = CARDS.starters[starter]
    funds = CARDS.edition.opening_purse + CARDS[deck.adversary].income
    spare = funds - min(CARDS[name].cost.total for name in deck.resources)
    assert sum(card.type == "minion" and card.cost.total <= spare for card in deck_of(starter)) >= 6


@each_starter
def test_a_starter_is_mostly_minions_and_each_has_parts(starter):
    minions = [card for card in deck_of(starter) if card.type == "minion"]
    assert len(minions) >= 18
    assert all(card.parts for card in minions)


@pytest.mark.parametrize(
    ("starter", "themes"),
    [
        ("avarice", {"steal", Condition.RICH, Trait.PLUNDERING}),
        ("delusion", {"banish", Trait.VEILED, Trait.ELUSIVE}),
        ("wrath", {"damage", "wreck"}),
        ("terror", {"discard", Trait.FEARSOME}),
        ("generosity", {"give", "grow", "aura"}),
        ("dream", {"draw"}),
        ("creation", {Condition.FUSED, Trigger.GRAFTED, Trigger.YOU_FUSE}),
        ("courage", {Trait.VIGILANT, Condition.BEHIND, Condition.OUTNUMBERED}),
    ],
)
def test_a_starter_has_more_of_its_own_theme_than_any_other(starter, themes):
    def on_theme(name):
        return sum(bool(themes & themes_of(card)) for card in deck_of(name))

    assert on_theme(starter) >= 10
    assert all(on_theme(other) < on_theme(starter) for other in STARTERS if other != starter)
