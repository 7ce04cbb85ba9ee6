"""The Intrigue action, alliances, and breaking them."""

import pytest

from games import Table
from tests.games.conan.position import HIT, MISSES, NINE_PROVINCES, Side, loss, position, win


def scheme(*sides, **details):
    game = position(*sides, **details)
    game.aquilonia.do("take intrigue")
    return game


def breach(turan):
    """Aquilonia has broken Turan's alliance with Koth."""
    game = scheme(Side(emissaries={"Koth": 1}), turan, dice=win(1, 3))
    game.aquilonia.do("intrigue koth")
    return game


def test_two_emissaries_move_and_that_ends_the_action():
    game = scheme(Side(emissaries={"Aquilonia": 2}))
    game.aquilonia.do("send aquilonia ophir")
    assert "already moved" in game.aquilonia.refusal("send ophir koth")
    game.aquilonia.do("send aquilonia argos")
    assert (game.aquilonia.emissaries, game.waiting) == ({"Ophir": 1, "Argos": 1}, ["turan"])


def test_an_emissary_steps_on_only_from_friendly_provinces_and_its_fellows():
    game = scheme(Side(emissaries={"Aquilonia": 1, "Koth": 1}, towers=["Ophir"]))
    assert "send aquilonia khauran" in game.aquilonia.choices()
    assert "out of reach" in game.aquilonia.refusal("send aquilonia turan")


def test_no_rival_piece_blocks_an_emissary():
    turan = Side({"Ophir": 5}, {"Ophir": 1}, cities=["Ophir"])
    game = scheme(Side(emissaries={"Aquilonia": 1, "Ophir": 1}), turan)
    assert {"send aquilonia ophir", "send aquilonia koth"} <= set(game.aquilonia.choices())


def test_after_one_move_any_emissary_may_intrigue():
    game = scheme(Side(emissaries={"Aquilonia": 1, "Koth": 1}), dice=win(2, 3))
    game.aquilonia.do("send aquilonia ophir", "intrigue koth")
    assert game.board.holder("Koth") == game.aquilonia.seat


@pytest.mark.parametrize("turan", [Side(), Side({"Argos": 2}, forts=["Argos"])])
def test_an_emissary_is_recalled_from_a_neutral_or_enemy_province_for_its_rating(turan):
    game = scheme(Side(emissaries={"Aquilonia": 1}), turan)
    game.aquilonia.do("send aquilonia argos", "collect argos")
    assert (game.aquilonia.gold, game.aquilonia.emissaries, game.rolls) == (3, {}, [])


def test_no_gold_is_collected_in_a_friendly_province():
    game = scheme(Side(emissaries={"Argos": 1}, towers=["Argos"]))
    assert "already yours" in game.aquilonia.refusal("collect argos")


def test_one_emissary_is_recruited_at_home():
    game = scheme(Side(towers=["Argos"]))
    assert "start at home" in game.aquilonia.refusal("recruit emissary argos")
    game.aquilonia.do("recruit emissary aquilonia")
    assert (game.aquilonia.emissaries, game.waiting) == ({"Aquilonia": 1}, ["turan"])


def test_there_is_no_seventh_emissary():
    game = scheme(Side(emissaries={"Aquilonia": 6}))
    assert "already on the map" in game.aquilonia.refusal("recruit emissary aquilonia")


@pytest.mark.parametrize(
    ("own_armies", "turan", "reason"),
    [
        ({}, Side(forts=["Koth"]), "immune"),
        ({}, Side(cities=["Koth"]), "immune"),
        ({}, Side({"Koth": 1}), "Player 2 campaigns there"),
        ({"Koth": 1}, Side(), "Player 1 campaigns there"),
    ],
)
def test_forts_cities_and_campaigns_keep_intrigue_out(own_armies, turan, reason):
    game = scheme(Side(own_armies, {"Koth": 1}), turan)
    assert reason in game.aquilonia.refusal("intrigue koth")


def test_an_intrigue_rolls_a_die_and_one_for_each_neighbour_that_is_friendly_or_has_an_emissary():
    emissaries = {"Koth": 2, "Ophir": 1, "Khauran": 2}
    game = scheme(Side(emissaries=emissaries, towers=["Ophir"], forts=["Argos"]), dice=MISSES)
    game.aquilonia.do("intrigue koth")
    assert game.pools == [(4, 3)]


@pytest.mark.parametrize(("emissaries", "dice"), [({}, 3), ({"Koth": 2}, 4)])
def test_a_tower_rolls_the_rating_and_one_more_for_an_emissary_but_none_for_units(emissaries, dice):
    turan = Side({"Koth": 5}, emissaries, towers=["Koth"])
    game = scheme(Side(emissaries={"Koth": 1}), turan, dice=MISSES)
    game.aquilonia.do("intrigue koth")
    assert game.pools == [(1, dice)]


def test_a_towers_owner_defends_with_cards_and_sorcery():
    turan = Side(towers=["Koth"], hand=["Ambush"], sorcery=1)
    game = scheme(Side(emissaries={"Koth": 1}), turan, dice=[*win(1, 3), HIT, HIT, HIT])
    game.aquilonia.do("intrigue koth")
    game.turan.do("commit ambush", "roll once", "reroll sorcery")
    assert (game.board.holder("Koth"), game.board.discards) == (game.turan.seat, ["Ambush"])


def test_an_alliance_brings_a_tower_and_gold_but_no_points_and_uses_up_the_emissary():
    game = scheme(Side(emissaries={"Koth": 2}), dice=win(1, 3))
    game.aquilonia.do("intrigue koth")
    assert (game.board.marker("Koth"), game.aquilonia.emissaries) == ("tower", {"Koth": 1})
    assert (game.aquilonia.gold, game.aquilonia.points) == (3, 0)


def test_a_failed_intrigue_is_a_single_roll_and_uses_up_the_emissary():
    game = scheme(Side(emissaries={"Koth": 1}), dice=loss(1, 3))
    game.aquilonia.do("intrigue koth")
    assert (game.board.holdings, game.aquilonia.emissaries, game.aquilonia.gold) == ({}, {}, 0)
    assert game.waiting == ["turan"]


def test_a_broken_alliance_leaves_the_province_neutral_and_pays_gold_but_no_crom_token():
    game = breach(Side(towers=["Koth"]))
    assert (game.board.holdings, game.aquilonia.gold, game.aquilonia.crom) == ({}, 3, 0)


def test_evicted_units_go_to_their_only_refuge_unasked():
    game = breach(Side({"Koth": 3, "Zamora": 5}, towers=["Koth", "Khauran", "Zamora"]))
    assert game.turan.armies == {"Khauran": 3, "Zamora": 5}


def test_evicted_units_that_find_no_room_go_home():
    game = breach(Side({"Koth": 3, "Khauran": 4}, towers=["Koth", "Khauran"]))
    assert game.turan.armies == {"Khauran": 5, "Turan": 2}


def test_the_owner_of_evicted_units_chooses_among_refuges_until_all_have_left():
    game = breach(Side({"Koth": 3, "Zamora": 4}, towers=["Koth", "Khauran", "Zamora", "Argos"]))
    assert Table.load(game.table.dump()).actions(1) == game.table.actions(1)
    assert "only to" in game.turan.refusal("retreat turan")
    assert game.turan.caption("retreat zamora").detail == "2 must then go elsewhere."
    game.turan.do("retreat zamora", "retreat khauran")
    assert (game.turan.armies, game.board.turn.evicted) == ({"Zamora": 5, "Khauran": 2}, None)


def test_an_order_for_defence_sends_evicted_units_where_there_is_most_room():
    game = breach(Side({"Koth": 3, "Khauran": 1}, towers=["Koth", "Khauran", "Zamora"]))
    game.turan.obey("thrifty")
    assert game.turan.armies == {"Khauran": 1, "Zamora": 3}


def test_with_no_tower_in_reserve_the_player_chooses_one_to_move():
    game = scheme(Side(emissaries={"Khauran": 1}, towers=NINE_PROVINCES), dice=win(3, 3))
    game.aquilonia.do("intrigue khauran")
    assert "must take one" in game.aquilonia.refusal("done")
    game.aquilonia.do("remove argos")
    assert (game.board.marker("Khauran"), game.board.marker("Argos")) == ("tower", None)


def test_a_city_that_gives_up_its_tower_is_still_a_fort():
    side = Side(emissaries={"Khauran": 1}, cities=NINE_PROVINCES[:1], towers=NINE_PROVINCES[1:])
    game = scheme(side, dice=win(3, 3))
    game.aquilonia.do("intrigue khauran")
    assert game.aquilonia.caption("remove argos").detail.endswith("becomes a fort")
    game.aquilonia.do("remove argos")
    assert (game.board.marker("Khauran"), game.board.marker("Argos")) == ("tower", "fort")
