"""The age change."""

import pytest

from tests.games.conan.position import BOX, Side, age_change


def test_everyone_drafts_at_once_and_the_steps_then_follow_in_the_rules_order():
    side = Side({"Ophir": 3}, forts=["Ophir"], points=1)
    raiders = {"Ophir": 1, "Aquilonia": 1}
    game = age_change(side, raiders=raiders, objectives=["The Great Host"])
    assert game.waiting == ["aquilonia", "turan"]
    game.aquilonia.do("decree unit ophir", "decree city ophir", "decree repel ophir")
    game.seal()
    start = game.log.index("Every kingdom's decrees take effect.") + 1
    assert game.log[start : start + 9] == [
        "Player 1 gives up a unit to drive the raiders from Ophir.",
        "Player 1 loses 1 empire point for 1 raider, and has 0.",
        "All raiders leave the map.",
        "Player 1 gains 2 empire points for The Great Host, and has 2.",
        "Player 1 gains 1 empire point for founding a city in Ophir, and has 3.",
        "Player 1 places 1 unit in Aquilonia.",
        "Player 2 places 1 unit in Turan.",
        "Player 1 spends 2 gold.",
        "Player 1 places 1 unit in Ophir.",
    ]


def test_each_raider_in_a_friendly_province_costs_a_point_and_then_all_leave():
    side = Side({"Koth": 1}, towers=["Ophir"], points=5)
    game = age_change(side, raiders={"Ophir": 2, "Aquilonia": 1, "Koth": 4}).seal()
    assert (game.aquilonia.points, game.board.raiders) == (2, {})


def test_points_stop_at_zero():
    assert age_change(Side(points=1), raiders={"Aquilonia": 3}).seal().aquilonia.points == 0


def test_one_unit_that_is_already_there_repels_all_of_a_provinces_raiders():
    side = Side({"Ophir": 2}, towers=["Ophir", "Argos"], points=5)
    game = age_change(side, raiders={"Ophir": 3, "Argos": 1})
    game.aquilonia.do("decree repel ophir", "decree unit argos")
    assert "already decreed" in game.aquilonia.refusal("decree repel ophir")
    assert "none to spare" in game.aquilonia.refusal("decree repel argos")
    assert "no raiders" in game.aquilonia.refusal("decree repel aquilonia")
    game.seal()
    assert (game.aquilonia.points, game.aquilonia.armies["Ophir"]) == (4, 1)


def test_income_is_five_gold_and_two_for_each_tower_and_city_and_unspent_gold_is_kept():
    side = Side(towers=["Ophir", "Argos"], cities=["Koth"], forts=["Zingara"], gold=1)
    game = age_change(side).seal()
    assert (game.aquilonia.gold, game.turan.gold) == (12, 5)


def test_everyone_who_meets_an_objective_scores_it_and_only_those_met_are_replaced():
    sides = Side(towers=["Argos", "Zingara"]), Side(towers=["Steppes", "Hyrkania"])
    game = age_change(*sides, objectives=["Masters of the Coast", "Iron Frontier"]).seal()
    assert (game.aquilonia.points, game.turan.points) == (2, 2)
    stayed, new = game.board.objectives
    assert (stayed, new != "Masters of the Coast") == ("Iron Frontier", True)


def test_objectives_are_judged_before_income_and_before_any_decree():
    side = Side({"Ophir": 1, "Argos": 1}, forts=["Ophir", "Argos"], towers=["Koth", "Zingara"])
    game = age_change(side, Side(gold=1), objectives=["Overflowing Coffers", "Builder of Cities"])
    game.aquilonia.do("decree city ophir", "decree city argos")
    game.turan.do(*["decree unit turan"] * 3)
    game.seal()
    assert (game.turan.points, "Builder of Cities" in game.board.objectives) == (2, True)


def test_a_free_unit_comes_to_the_home_and_each_city_and_fort_that_has_room():
    side = Side({"Zingara": 5}, cities=["Koth"], forts=["Ophir", "Zingara"], towers=["Argos"])
    armies = age_change(side).seal().aquilonia.armies
    assert armies == {"Aquilonia": 1, "Koth": 1, "Ophir": 1, "Zingara": 5}


def test_a_short_reserve_goes_to_the_home_and_cities_first():
    game = age_change(Side({"Aquilonia": 16}, cities=["Koth"], forts=["Argos", "Ophir"])).seal()
    assert game.aquilonia.armies == {"Aquilonia": 17, "Koth": 1}


def test_a_player_may_say_where_a_short_reserve_goes_and_pays_nothing():
    game = age_change(Side({"Aquilonia": 16}, forts=["Argos", "Ophir"], towers=["Koth"]))
    assert "only send one to Ophir" in game.aquilonia.refusal("decree unit koth")
    assert game.aquilonia.caption("decree unit ophir") == (
        "Send a free unit to Ophir",
        "Your reserve is short, so Argos goes without.",
    )
    game.aquilonia.do("decree unit ophir", "decree unit argos")
    assert "no unit left" in game.aquilonia.refusal("decree unit aquilonia")
    game.seal()
    assert game.aquilonia.armies == {"Aquilonia": 16, "Argos": 1, "Ophir": 1}
    assert game.aquilonia.gold == 7


def test_a_city_takes_a_unit_in_place_of_the_forts_free_one_and_scores_a_point():
    game = age_change(Side({"Ophir": 2}, forts=["Ophir"]))
    game.aquilonia.do("decree city ophir")
    game.seal()
    assert (game.board.marker("Ophir"), game.aquilonia.armies["Ophir"]) == ("city", 1)
    assert game.aquilonia.points == 1


@pytest.mark.parametrize(
    ("side", "province", "reason"),
    [
        (Side({"Ophir": 1}, towers=["Ophir"]), "ophir", "built on a fort"),
        (Side(forts=["Ophir"]), "ophir", "none to spare"),
        (Side({"Eastern Desert": 1}, forts=["Eastern Desert"]), "eastern-desert", "is savage"),
        (Side({"Ophir": 1}), "ophir", "not friendly"),
    ],
)
def test_a_city_needs_a_fort_and_a_unit_in_a_province_that_is_not_savage(side, province, reason):
    assert reason in age_change(side).aquilonia.refusal(f"decree city {province}")


def test_each_new_city_needs_a_tower_from_the_reserve():
    towers = ["Zingara", "Nemedia", "Corinthia", "Zamora", "Khoraja", "Steppes", "Hyrkania", "Koth"]
    game = age_change(Side({"Ophir": 1, "Argos": 1}, forts=["Ophir", "Argos"], towers=towers))
    game.aquilonia.do("decree city ophir")
    assert "needs a tower" in game.aquilonia.refusal("decree city argos")


def test_gold_buys_units_and_emissaries_for_two_and_cards_for_one():
    game = age_change(Side(towers=["Ophir"]))
    game.aquilonia.do("decree unit ophir", "decree emissary")
    game.aquilonia.do("decree kingdom-card", "decree strategy-card")
    assert game.aquilonia.refusal("decree unit ophir") == "That costs 2 gold and you have 1 left."
    game.seal()
    assert (game.aquilonia.armies["Ophir"], game.aquilonia.emissaries) == (1, {"Aquilonia": 1})
    assert (game.aquilonia.gold, len(game.aquilonia.hand.kingdom)) == (1, 1)
    assert len(game.aquilonia.hand.strategy) == 1 + BOX.bidding.cards


@pytest.mark.parametrize(
    ("side", "decree", "reason"),
    [
        (Side({"Ophir": 4}, forts=["Ophir"]), "unit ophir", "already be full"),
        (Side({"Aquilonia": 17}), "unit aquilonia", "none left in reserve"),
        (Side({"Ophir": 1}), "unit ophir", "not friendly"),
        (Side(emissaries={"Koth": 6}), "emissary aquilonia", "no emissary left"),
        (Side(towers=["Ophir"]), "emissary ophir", "bought at home"),
    ],
)
def test_purchases_keep_to_the_limits_with_the_free_units_counted(side, decree, reason):
    assert reason in age_change(side).aquilonia.refusal(f"decree {decree}")


def test_the_last_strategy_card_is_sold_once_and_paid_for_once():
    game = age_change()
    del game.state.strategy_deck[1:]
    game.turan.do("decree strategy-card")
    game.aquilonia.do("decree strategy-card")
    game.seal()
    assert (game.aquilonia.gold, game.turan.gold, game.turan.hand.strategy) == (4, 5, ())


def test_table_cards_are_refreshed_for_nothing():
    game = age_change(Side(exhausted=["Spymaster"])).seal()
    assert (game.aquilonia.ready, game.aquilonia.gold) == (("Spymaster",), 5)
    assert "Every table card is ready again." in game.log


def test_the_new_age_opens_with_an_unused_adventure_and_a_bid():
    game = age_change().seal()
    assert (game.board.age, game.board.adventure_of_age) == (2, 1)
    assert game.board.quest.card not in game.state.adventure_deck
    assert game.board.auction
