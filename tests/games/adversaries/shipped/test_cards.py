"""Each shipped card is played, bought or captured, and does what its numbers say."""

from collections import Counter

import pytest

from games.adversaries.cards.effects import OnMinions, Ready
from tests.games.adversaries.position import Side, Stone, position
from tests.games.adversaries.shipped.expected_effects import Snapshot
from tests.games.adversaries.shipped.sample_position import (
    SHIPPED,
    card_set,
    provide,
    sample_position,
    set_strength,
)

TESTED = set()


def each_card(kind, keep=lambda card: True):
    cards = [card for card in SHIPPED.cards.values() if card.type == kind and keep(card)]
    TESTED.update(card.name for card in cards)
    return pytest.mark.parametrize("card", cards, ids=lambda card: card.name)


def bare(card, **keystones):
    """A table where the card has no ability, since each of those has a test of its own."""
    cards = card_set(card.name, blank=True)
    reserve = ["subject"] if card.type == "resource" else []
    return position(Side(["ogre"], reserve=reserve), cards=cards, keystones=keystones)


@each_card("event")
def test_an_event_has_its_effects_and_is_discarded(card):
    game = sample_position(card_set(card.name))
    for effect in card.effects:
        if isinstance(effect, OnMinions) and effect.at_most is not None:
            set_strength(game, "M5", effect.at_most)
    it = "K2" if card.goes_on_a_keystone else None
    if card.choice:
        it = "M5" if card.choice.whom.hostile else "M3" if isinstance(card.choice, Ready) else "M1"
    before = Snapshot.of(game)
    provide(game.south, "Subject", card.cost)
    game.south.do(f"use subject {it}" if it else "play subject")
    assert Snapshot.of(game) == before.after(card.effects, it) != before
    assert game.south.camp.discard[-1] == "Subject"


@each_card("minion", lambda card: not card.token)
def test_a_minion_is_played_for_its_cost_and_has_its_strength(card):
    game = bare(card)
    provide(game.south, "Subject", card.cost)
    game.south.do("play subject")
    assert (game.south.purse, game.strength("M2")) == ({}, card.strength)


@each_card("minion", lambda card: card.parts)
def test_each_part_is_fused_for_its_cost_and_adds_its_modifier(card):
    for slot, part in card.parts.items():
        game = bare(card)
        before = game.strength("M1")
        provide(game.south, "Subject", part.cost)
        game.south.do(f"fuse subject M1 {slot}")
        assert (game.south.purse, game.strength("M1")) == ({}, before + part.strength)


@each_card("minion", lambda card: card.token)
def test_a_token_is_summoned_by_some_card_and_has_its_strength(card):
    effects = [effect for each in SHIPPED.cards.values() for effect in each.every_effect()]
    assert card.name in {getattr(effect, "token", None) for effect in effects}
    assert (
        position(["subject"], cards=card_set(card.name, blank=True)).strength("M1") == card.strength
    )


@each_card("device")
def test_a_device_is_played_for_its_cost_and_stays(card):
    game = bare(card)
    provide(game.south, "Subject", card.cost)
    game.south.do("use subject M1" if card.attaches else "play subject")
    bearer = game.view.board.minions["M1"] if card.attaches else game.south.camp
    assert (game.south.purse, bearer.devices) == ({}, ("Subject",))
    assert card.abilities


@each_card("enhancer")
def test_an_enhancer_is_played_for_its_cost_on_a_lair(card):
    game = bare(card, K1=Stone(holder="south"))
    provide(game.south, "Subject", card.cost)
    game.south.do("use subject K1")
    assert (game.south.purse, game.view.board.sites["K1"].enhancer) == ({}, "Subject")
    assert card.abilities


@each_card("resource")
def test_a_resource_is_bought_for_its_cost_and_can_produce_each_of_its_currencies(card):
    for currency in card.currencies:
        game = bare(card)
        provide(game.south, "Rat", card.cost)
        game.south.do("buy subject")
        assert game.south.purse == {}
        game.south.do(*game.south.choices(f"prefer {currency}"))
        game.skip_turns(2)
        income = Counter(colourless=game.state.cards["Tyrant"].income)
        assert game.south.purse == income + Counter({currency: card.output})


@each_card("keystone")
def test_a_keystone_falls_to_damage_above_its_guard(card):
    for damage, captured in ((card.guard, []), (card.guard + 1, ["K1"])):
        game = bare(card, K1="subject")
        set_strength(game, "M1", damage)
        game.fight("K1 M1")
        assert game.south.keystones == captured


@each_card("adversary")
def test_an_adversary_makes_its_income_and_sets_its_lair_on_a_keystone(card):
    game = position(Side(["titan"], adversary="subject"), cards=card_set(card.name, blank=True))
    game.south.do("attack K1 M1", "end")
    game.north.do("end")
    assert (game.south.purse, game.strength("K1")) == (
        {"colourless": card.income},
        card.lair.strength,
    )


def test_no_card_is_left_out():
    assert SHIPPED.cards.keys() == TESTED
