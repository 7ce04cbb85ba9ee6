"""The Heroes: the bid for them, their actions, and their part in intrigues."""

import pytest

from games.conan.expansions.ravenloft import Hero
from games.conan.model import odds
from games.conan.rules.hero.orders import BIDDING
from tests.games.conan.expansions.positions import (
    AMULET,
    ICON,
    LAST_TOKEN,
    at_the_second_bid,
    bid,
    dice_rolled,
    empty_the_track,
    haunted,
    pass_turn,
    seal_decrees,
)
from tests.games.conan.position import BOX, CONAN, HIT, MISS, Side, loss, win

A_CARD, ANOTHER = [name for name, card in BOX.strategy.items() if card.bid == 1][:2]


def intrigue_dice(game, seat, province):
    attack, defence = odds.pools(game.board, odds.approach(game.board, seat, province))
    return attack.dice, defence.dice


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_heroes_enter_at_zamora_once_conan_is_bid_for_in_the_second_adventure(players):
    game = at_the_second_bid(players=players)
    assert not game.ravenloft.heroes
    bid(game, **dict.fromkeys(game.waiting, 3))
    assert game.ravenloft.heroes == {"Alissa": Hero("Zamora"), "Kat": Hero("Zamora")}
    assert (game.board.auction.prize, len(game.waiting)) == ("the Heroes", players)


def test_their_bid_costs_a_token_and_a_card_and_one_player_may_win_both_bids():
    game = at_the_second_bid(Side(hand=[A_CARD]), Side(hand=[ANOTHER]))
    bid(game, aquilonia=6, turan=0)
    bid(game, aquilonia=5, turan=0)
    assert (game.board.conan_player, game.ravenloft.player) == (0, 0)
    assert game.aquilonia.bid_tokens == (0, 3, 4)
    assert game.aquilonia.hand.strategy == game.turan.hand.strategy == ()


def test_no_card_is_drawn_for_their_bid_and_conans_favour_does_not_count_in_it():
    game = at_the_second_bid(Side(artifacts=["Conan's Favour"]))
    bid(game, aquilonia=3, turan=3)
    game.aquilonia.do("bid 3 none")
    game.turan.do("bid 4 none")
    assert game.ravenloft.player == game.turan.seat


def test_a_standing_order_for_bids_answers_theirs():
    game = at_the_second_bid()
    bid(game, aquilonia=3, turan=3)
    assert game.table.question(game.turan.seat) is BIDDING
    answer = BIDDING.policy("low").answer(game.turan.view, game.table.actions(game.turan.seat))
    assert str(answer) == "bid 0 none"


def test_their_player_keeps_them_through_the_ages_other_adventures():
    game = haunted(leader="turan", track=LAST_TOKEN)
    empty_the_track(game.aquilonia)
    bid(game, aquilonia=6, turan=0)
    assert (game.board.auction, game.ravenloft.player) == (None, game.turan.seat)


def test_the_lead_lapses_with_the_age_and_they_are_bid_for_as_they_stand():
    game = haunted(kat="Koth", down=["Kat"], leader="turan", adventure=4, track=LAST_TOKEN)
    empty_the_track(game.aquilonia)
    seal_decrees(game)
    assert (game.board.auction.prize, game.ravenloft.player) == ("Conan", None)
    bid(game, aquilonia=6, turan=0)
    bid(game, aquilonia=5, turan=0)
    assert game.ravenloft.player == game.aquilonia.seat
    assert game.ravenloft.heroes["Kat"] == Hero("Koth", neutralised=True)


def test_each_hero_moves_one_province_even_into_a_rivals_home():
    game = haunted()
    assert game.aquilonia.refusal("travel kat ophir") == "Zamora does not border Ophir."
    game.aquilonia.do("travel kat turan")
    assert game.aquilonia.refusal("travel kat steppes") == "Kat has already acted in this turn."
    game.aquilonia.do("travel alissa brythunia")
    assert [hero.province for hero in game.ravenloft.heroes.values()] == ["Brythunia", "Turan"]
    assert "take military" in game.aquilonia.choices()


def test_the_heroes_act_only_at_the_start_of_their_players_turn():
    game = haunted()
    game.aquilonia.do("rest")
    assert "not a choice now" in game.aquilonia.refusal("travel kat koth")
    pass_turn(game.aquilonia)
    assert "not a choice now" in game.turan.refusal("travel kat koth")


def test_together_they_remove_one_raider_with_both_their_actions():
    game = haunted(raiders={"Zamora": 2})
    game.aquilonia.do("rout")
    assert game.board.raiders == {"Zamora": 1}
    assert "take military" in game.aquilonia.choices()


def test_they_cannot_remove_a_raider_apart_or_after_one_has_moved():
    game = haunted(kat="Koth", raiders={"Zamora": 1})
    assert "both Heroes, in one province" in game.aquilonia.refusal("rout")
    game.aquilonia.do("travel kat zamora")
    assert "Kat has already acted" in game.aquilonia.refusal("rout")


def test_a_distracted_conan_gives_up_his_artefacts_and_helps_nobody_until_the_turn_ends():
    bearers = {AMULET: "Conan", ICON: "Conan"}
    game = haunted(kat="Ophir", conan="Ophir", bearers=bearers)
    campaign = odds.assault(game.board, game.aquilonia.seat, "Ophir", 3)
    assert "only in his province" in game.aquilonia.refusal("distract alissa")
    game.aquilonia.do("distract kat", "rest")
    assert game.ravenloft.bearers == {AMULET: "Kat", ICON: "Kat"}
    assert odds.pools(game.board, campaign)[1].dice == 2
    pass_turn(game.aquilonia)
    assert odds.pools(game.board, campaign)[1].dice == 3


def test_heroes_in_one_province_attack_jointly_with_both_their_actions():
    game = haunted(alissa="Brythunia", kat="Brythunia", dice=win(4, 5))
    game.aquilonia.do("hunt strahd")
    assert dice_rolled(game) == (4, 5)
    assert "take military" in game.aquilonia.choices()


def test_one_cannot_distract_conan_while_the_other_attacks():
    game = haunted(alissa="Zingara", kat="Zingara", conan="Zingara")
    game.aquilonia.do("distract kat")
    assert "attack only together" in game.aquilonia.refusal("hunt werewolf")


def test_apart_each_may_attack():
    game = haunted(alissa="Zingara", kat="Brythunia", dice=win(2, 3) + win(2, 5))
    game.aquilonia.do("hunt werewolf", "hunt strahd")
    assert game.ravenloft.slain == ("Werewolf", "Strahd")


def test_a_neutralised_hero_does_not_count_as_present():
    game = haunted(alissa="Zingara", kat="Zingara", down=["Kat"], dice=win(2, 3))
    game.aquilonia.do("hunt werewolf")
    assert (dice_rolled(game), game.ravenloft.bearers) == ((2, 3), {AMULET: "Alissa"})


def test_beaten_heroes_stand_up_in_their_players_next_turn_and_do_nothing_else_in_it():
    game = haunted(alissa="Zingara", kat="Zingara", fate=["military"] * 5, dice=loss(4, 3))
    heroes = game.ravenloft.heroes.values()
    game.aquilonia.do("hunt werewolf")
    for _ in range(2):
        assert all(hero.neutralised for hero in heroes)
        getattr(game, game.waiting[0]).do("done")
    assert not any(hero.neutralised for hero in heroes)
    assert "not a choice now" in game.aquilonia.refusal("hunt werewolf")
    game.aquilonia.do("done")
    game.turan.do("done")
    assert "hunt werewolf" in game.aquilonia.choices()


@pytest.mark.parametrize(
    "turn",
    [
        ["travel kat koth", "rest", "ride koth quietly", "token keep"],
        ["ride koth quietly", "token keep", "travel kat koth", "rest"],
        ["rest", "ride koth quietly", "token keep"],
    ],
)
def test_whoever_leads_both_picks_whether_conan_or_the_heroes_go_first(turn):
    game = haunted(conan="Ophir", conan_player="aquilonia")
    game.aquilonia.do(*turn)
    assert (game.board.conan, game.waits) == ("Koth", 0)
    assert "take military" in game.aquilonia.choices()


def test_conan_does_not_move_between_the_two_heroes_actions():
    game = haunted(conan="Ophir", conan_player="aquilonia")
    game.aquilonia.do("travel kat koth")
    assert "not a choice now" in game.aquilonia.refusal("ride koth quietly")


@pytest.mark.parametrize(
    ("attacker", "tower_of", "dice"),
    [(0, None, (2, 2)), (1, None, (1, 3)), (0, 1, (2, 2)), (1, 0, (1, 3)), (1, 2, (1, 2))],
)
@pytest.mark.parametrize("alissa", ["Zamora", "Corinthia"])
def test_one_hero_or_both_give_an_intrigue_die_to_their_player_or_a_neutral_province(
    attacker, tower_of, dice, alissa
):
    sides = [Side(towers=["Corinthia"] * (seat == tower_of)) for seat in range(3)]
    game = haunted(*sides, alissa=alissa, kat="Corinthia")
    assert intrigue_dice(game, attacker, "Corinthia") == dice


def test_a_neutralised_hero_gives_no_die():
    game = haunted(kat="Corinthia", down=["Kat"], leader="turan")
    assert intrigue_dice(game, game.turan.seat, "Corinthia") == (1, 2)


def test_a_heros_die_does_not_take_a_roll_past_six():
    around = Side(emissaries=dict.fromkeys(BOX.provinces["Koth"].adjacent[:5], 1))
    game = haunted(around, kat="Koth", conan="Koth", conan_player="aquilonia")
    assert intrigue_dice(game, game.aquilonia.seat, "Koth") == (6, 3)


@pytest.mark.parametrize(
    ("conan", "dice", "scores"),
    [
        ("Cimmeria", [CONAN, MISS, HIT, MISS], (1, 1)),
        ("Corinthia", [CONAN, MISS, CONAN, MISS, MISS], (1, 2)),
    ],
)
def test_a_hero_neither_doubles_hit_and_conan_nor_stops_conan_doubling_it(conan, dice, scores):
    game = haunted(Side(emissaries={"Corinthia": 1}), kat="Corinthia", conan=conan, dice=dice)
    game.aquilonia.do("rest", "take intrigue", "intrigue corinthia")
    roll = game.board.last_roll
    assert (roll.attack.successes, roll.defence.successes) == scores


def test_heroes_do_nothing_in_a_military_contest():
    game = haunted(Side({"Aquilonia": 1}), kat="Ophir", dice=win(1, 2))
    game.aquilonia.do("rest", "take military", "attack ophir aquilonia 1")
    assert dice_rolled(game) == (1, 2)


def test_after_their_player_concedes_nobody_leads_them_and_no_artefact_is_lost():
    game = haunted(alissa="Zingara", kat="Zingara", players=3, dice=win(4, 3))
    game.aquilonia.do("hunt werewolf")
    game.table.concede(game.aquilonia.seat)
    assert (game.ravenloft.player, game.ravenloft.bearers) == (None, {AMULET: "Alissa"})
    assert game.waiting == ["turan"]
