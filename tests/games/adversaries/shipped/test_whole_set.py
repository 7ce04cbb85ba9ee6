"""The shipped set as something to build decks from."""

from itertools import combinations, permutations
from pathlib import Path

import pytest

from games.adversaries.cards import Aspect, CardSet
from games.adversaries.cards.effects import Raze, Summon
from tests.games.adversaries.position import RELEASED
from tests.games.adversaries.shipped.card_comparison import is_outclassed

CARDS = CardSet.shipped()
COLLECTABLE = [card for name, card in CARDS.cards.items() if not CARDS.is_token(name)]
DECKS = Path(__file__).parents[4] / "benchmarks" / "decks" / "adversaries"
PAIRS = [pair for pair in combinations(Aspect, 2) if pair[0].heroic == pair[1].heroic]


def lists(folder):
    files = sorted((DECKS / folder).glob("*.txt"))
    return [CARDS.read_legal(file.read_text("utf-8")).copies for file in files]


def types_of(*aspects):
    return {card.type for card in COLLECTABLE if card.aspects == aspects}


def test_the_set_has_at_least_120_cards():
    assert len(COLLECTABLE) >= 120


@pytest.mark.parametrize("aspect", Aspect)
def test_each_evil_and_virtue_has_every_type_of_card(aspect):
    assert types_of(aspect) == {card.type for card in COLLECTABLE}


@pytest.mark.parametrize("pair", PAIRS, ids="-".join)
def test_each_pair_of_evils_or_of_virtues_has_a_leader_a_resource_and_a_minion(pair):
    assert types_of(*pair) == {"adversary", "resource", "minion"}


def test_no_card_is_another_with_worse_numbers():
    pairs = permutations(COLLECTABLE, 2)
    assert [(card.name, by.name) for card, by in pairs if is_outclassed(card, by)] == []


@pytest.mark.parametrize(
    ("name", "spoil"),
    [
        ("Sentinel", lambda card: {}),
        ("Sentinel", lambda card: {"strength": card.strength - 1}),
        ("Sentinel", lambda card: {"cost": card.cost + card.cost}),
        ("Harvester", lambda card: {"abilities": card.abilities[:1]}),
        ("Griffin", lambda card: {"abilities": RELEASED["Living Statue"].abilities}),
        ("Blood Money", lambda card: {"effects": RELEASED["Safe Passage"].effects}),
        ("Rigged Casino", lambda card: {"aspects": card.aspects[:1]}),
    ],
    ids=["twin", "weaker", "dearer", "plainer", "conditional", "drawback", "one-currency"],
)
def test_a_spoilt_copy_of_a_card_is_seen_to_be_outclassed(name, spoil):
    card = RELEASED[name]
    copy = type(card).model_construct(
        **{field: getattr(card, field) for field in type(card).model_fields} | spoil(card)
    )
    assert is_outclassed(copy, by=card)
    assert is_outclassed(card, by=copy) == (not spoil(card))


def test_every_minion_does_something_and_has_a_part_to_give():
    assert all(card.abilities and card.parts for card in COLLECTABLE if card.type == "minion")


def test_at_least_half_of_the_parts_have_an_ability():
    parts = [part for card in CARDS.minions.values() for part in card.parts.values()]
    assert 2 * sum(bool(part.abilities) for part in parts) >= len(parts)


def test_leaders_differ_in_income_and_each_has_flavour():
    leaders = [card for card in COLLECTABLE if card.type == "adversary"]
    assert {card.income for card in leaders} == {1, 2, 3}
    assert all(card.flavour for card in leaders)


def test_every_keystone_has_flavour_and_does_something_for_as_long_as_it_is_held():
    for card in (each for each in COLLECTABLE if each.type == "keystone"):
        assert card.flavour
        assert {ability.topic for ability in card.abilities} - {"taken", "lost"}, card.name


def test_no_released_card_is_gone_or_has_changed_the_decks_that_it_may_be_in():
    def fit(cards, name):
        return cards[name].type, cards[name].aspects, cards.is_token(name)

    assert [name for name in RELEASED.cards if fit(CARDS, name) != fit(RELEASED, name)] == []


def test_no_two_cards_share_a_picture():
    assert len({card.icon for card in CARDS.cards.values()}) == len(CARDS.cards)


def test_every_card_is_in_a_starter_or_a_sample_deck_or_is_summoned_by_one():
    decks = [*(deck.copies for deck in CARDS.starters.values()), *lists("samples")]
    used = {name for deck in decks for name in deck}
    effects = [effect for name in used for effect in CARDS[name].every_effect()]
    used |= {effect.token for effect in effects if isinstance(effect, Summon | Raze)}
    assert used == set(CARDS.cards)


@pytest.mark.parametrize("folder", ["samples", "degenerate"])
def test_each_deck_of_the_balance_report_makes_every_currency_that_it_costs(folder):
    decks = lists(folder)
    assert decks
    for deck in decks:
        cards = [CARDS[name] for name in deck]
        made = {each for card in cards if card.type == "resource" for each in card.currencies}
        asked = {each for card in cards if hasattr(card, "cost") for each in card.cost.symbols}
        assert asked <= made


def test_a_decks_character_gives_its_leaders_numbers_and_text():
    assert RELEASED.character({"The Card Sharp": 1}) == (
        "Avarice and Delusion",
        "Led by The Card Sharp.",
        "Income 2, Lair strength 2.",
        "When you play an Event, steal 1 from the richest opponent.",
    )


def test_a_decks_character_warns_of_a_currency_that_it_costs_and_does_not_make():
    deck = {"The Gilded Duke": 1, "Gold Mine": 1, "Gilt Stinger": 1}
    assert CARDS.character(deck | {"Berserker": 1}) == (
        *CARDS.character(deck),
        "Some cards cost Blood, which no Resource here makes.",
    )
    assert CARDS.can_pay_for(deck)
    assert not CARDS.can_pay_for(deck | {"Berserker": 1})


def test_a_minion_is_not_called_it_where_that_could_mean_another_card():
    assert (
        CARDS["Gore Crow"].text[0].endswith("minion dies, give this minion +1 strength for good.")
    )
    assert CARDS["Berserker"].text[0] == "When it kills in combat, give it +1 strength for good."
