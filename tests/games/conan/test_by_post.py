"""What makes the game playable by post: plans, standing orders and few waits."""

import pytest

from games.conan.rules.contests.orders import DEFENCE, FIGHTING_ON
from games.conan.rules.hero.orders import BIDDING, TOKENS
from tests.games.conan.position import HIT, MISS, MISSES, Side, loss, position, win

PLANS = {
    "prudent": {"spends": True, "retreats": True},
    "all-out": {"spends": True, "retreats": False},
    "cautious": {"spends": False, "retreats": True},
    "thrifty": {"spends": False, "retreats": False},
}


def siege(dice, hand=("Tribute",), sorcery=1):
    game = position(
        Side({"Ophir": 3}, forts=["Ophir"], sorcery=sorcery, hand=hand),
        Side({"Koth": 2}, forts=["Koth"], hand=["Tribute"], sorcery=1),
        dice=dice,
    )
    game.aquilonia.do("take military", "attack koth ophir 3")
    return game


def battle(turan):
    """Turan, two against five in Koth, is yet to say how it will lose every roll."""
    game = position(Side({"Ophir": 5}, forts=["Ophir"]), turan, dice=[*win(5, 2), *win(5, 1)])
    game.aquilonia.do("take military", "attack koth ophir 5", "roll thrifty")
    return game


def test_a_plan_is_the_first_choice_of_each_side():
    game = siege([])
    assert game.aquilonia.choices()[0] == "roll prudent"
    game.aquilonia.do("roll once")
    assert game.turan.choices()[0] == "roll all-out"


@pytest.mark.parametrize(
    "dice",
    [
        [*win(3, 3), *loss(3, 3), *win(2, 3), *win(2, 3)],
        [*win(3, 3), *loss(3, 3), *win(2, 3), *loss(2, 3), *loss(1, 3)],
    ],
    ids=["won", "lost"],
)
def test_with_both_plans_in_a_siege_costs_at_most_two_waits_however_long_it_is(dice):
    game = siege(dice)
    game.aquilonia.do("roll thrifty")
    game.turan.do("roll thrifty")
    assert (game.aquilonia.crom + game.turan.crom, game.dice.faces) == (1, [])
    assert game.waits <= 2


@pytest.mark.parametrize("policy", PLANS)
def test_one_answer_by_a_defenders_order_leaves_the_attacker_to_fight_a_siege_out(policy):
    game = siege(MISSES, sorcery=0)
    game.aquilonia.do("roll once")
    game.turan.obey(policy)
    game.aquilonia.do("roll once", "roll once")
    assert (len(game.rolls), game.turan.crom) == (3, 1)


def test_a_plan_ends_with_its_fight():
    game = siege(win(3, 3) * 3)
    game.aquilonia.do("roll thrifty")
    game.turan.do("roll thrifty")
    assert game.aquilonia.view.prompt == "Force a march in Koth? It costs one of your 3 units."
    assert (game.table.fight, game.table.question(game.aquilonia.seat)) == (None, None)


def test_only_an_attacker_whose_fight_goes_on_is_covered_by_an_order():
    game = siege(loss(3, 3))
    assert game.table.question(game.aquilonia.seat) is None
    game.aquilonia.do("roll once")
    assert game.table.question(game.turan.seat) is DEFENCE
    game.turan.do("roll thrifty")
    assert game.table.question(game.aquilonia.seat) is FIGHTING_ON


@pytest.mark.parametrize("policy", PLANS)
def test_an_attackers_order_spends_and_retreats_as_its_label_says(policy):
    game = siege([*loss(3, 3), *loss(2, 3), *loss(1, 3)], hand=["Master Stroke"], sorcery=0)
    game.aquilonia.do("roll once")
    game.turan.do("roll thrifty")
    game.aquilonia.obey(policy)
    retreats, spends = PLANS[policy]["retreats"], PLANS[policy]["spends"]
    assert game.aquilonia.armies == ({"Ophir": 2} if retreats else {})
    assert bool(game.board.discards) is (spends and not retreats)


@pytest.mark.parametrize("policy", PLANS)
def test_a_defenders_order_spends_and_retreats_as_its_label_says(policy):
    game = battle(Side({"Koth": 2}, forts=["Khauran"], hand=["Master Stroke"]))
    game.turan.obey(policy)
    assert game.turan.armies == ({"Khauran": 1} if PLANS[policy]["retreats"] else {})
    assert bool(game.board.discards) is PLANS[policy]["spends"]


@pytest.mark.parametrize("policy", PLANS)
@pytest.mark.parametrize("given", ["before the roll", "after the roll"])
def test_only_an_order_that_spends_pays_for_a_reroll(policy, given):
    turan = Side(towers=["Koth"], hand=["Tribute"], sorcery=1)
    game = position(Side(emissaries={"Koth": 1}), turan, dice=[*win(1, 3), HIT, HIT, HIT])
    game.aquilonia.do("take intrigue", "intrigue koth")
    if given == "after the roll":
        game.turan.do("roll once")
    game.turan.obey(policy)
    assert (game.turan.sorcery == 0) is PLANS[policy]["spends"]


def test_a_plan_does_not_pay_for_a_reroll_that_has_little_hope():
    game = position(Side({"Ophir": 3}, sorcery=1, hand=["Tribute"]), dice=loss(3, 2))
    game.aquilonia.do("take military", "attack ophir ophir", "roll all-out")
    assert (game.aquilonia.sorcery, game.aquilonia.armies) == (1, {"Ophir": 2})


def test_a_plan_rerolls_with_the_heart_before_it_spends_sorcery():
    side = Side({"Ophir": 1}, sorcery=1, hand=["Tribute"], artifacts=["Heart of Tammuz"])
    game = position(side, dice=[MISS, MISS, MISS, HIT])
    game.aquilonia.do("take military", "attack ophir ophir", "roll all-out")
    assert (game.aquilonia.sorcery, game.board.progress) == (1, {"Ophir": 1})


def test_a_plan_plays_the_cheaper_of_two_like_cards_and_arms_those_that_react():
    game = position(Side({"Ophir": 2}, hand=["Night Assault", "Dawn Raid", "Rally"]), dice=MISSES)
    game.aquilonia.do("take military", "attack ophir ophir")
    assert game.aquilonia.caption("roll all-out").detail == "Plays Dawn Raid and Rally."
    game.aquilonia.do("roll all-out")
    assert game.aquilonia.hand.cards == ("Night Assault",)


def test_a_plan_fights_on_when_a_retreat_would_save_no_unit():
    game = battle(Side({"Koth": 2, "Khauran": 5}, forts=["Khauran"]))
    game.turan.do("roll cautious")
    assert len(game.rolls) == 2


@pytest.mark.parametrize(
    ("policy", "tokens", "bid"),
    [
        ("steady", (0, 3, 4, 6), (3, "Shield Wall")),
        ("low", (0, 3, 4, 6), (0, "Shield Wall")),
        ("high", (0, 3, 4, 6), (6, "Master Stroke")),
        ("high", (0, 3), (0, "Shield Wall")),
    ],
)
def test_an_order_bids_as_its_label_says(policy, tokens, bid):
    side = Side(hand=["Ambush", "Master Stroke", "Shield Wall"], bid_tokens=tokens)
    game = position(side, track=())
    game.state.strategy_deck.clear()
    game.aquilonia.end_turn()
    assert game.table.question(game.aquilonia.seat) is BIDDING
    game.aquilonia.obey(policy)
    offer = game.aquilonia.hand.offer
    assert (offer.token, offer.card) == bid


@pytest.mark.parametrize(
    ("policy", "token", "gold", "sorcery"),
    [
        ("trade-ones", "Treasure 1", 2, 0),
        ("trade-ones", "Monster 1", 0, 1),
        ("trade-ones", "Companion 2", 0, 0),
        ("keep", "Treasure 1", 0, 0),
        ("gold", "Companion 3", 3, 0),
        ("gold", "Monster 3", 0, 0),
        ("sorcery", "Companion 3", 0, 1),
        ("sorcery", "Treasure 3", 0, 0),
    ],
)
def test_an_order_keeps_or_trades_a_token_as_its_label_says(policy, token, gold, sorcery):
    game = position(track=[token])
    game.aquilonia.do("take court")
    assert game.table.question(game.aquilonia.seat) is TOKENS
    game.aquilonia.obey(policy)
    assert (game.aquilonia.gold, game.aquilonia.sorcery) == (gold, sorcery)
    assert game.aquilonia.tokens == (() if gold or sorcery else (token,))
