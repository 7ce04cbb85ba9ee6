"""The Villains, their Artefacts and tolls, and the Kobold Horde."""

import pytest

from games import GAMES, Table
from games.conan.components import Face
from games.conan.model import odds
from tests.games.conan.expansions.positions import (
    AMULET,
    ICON,
    LAST_TOKEN,
    dice_rolled,
    empty_the_track,
    haunted,
    pass_turn,
    seal_decrees,
    with_conan,
)
from tests.games.conan.position import Side, loss, win


def before_khoraja(units, **details):
    game = haunted(Side({"Koth": units}, forts=["Koth"]), leader=None, **details)
    game.aquilonia.do("take military", f"attack khoraja koth {units}")
    return game


@pytest.mark.parametrize(
    ("province", "facts"),
    [
        ("Zingara", ["the Werewolf", "The Wolfman of Zingara", AMULET]),
        ("Khoraja", ["The Witch-Queen of Khoraja", f"with the {ICON}", "Horde holds it with 3"]),
        ("Brythunia", ["Strahd", "“Ravenloft”", "5 dice"]),
    ],
)
def test_each_villain_starts_in_its_province_with_its_artefact_and_adventure(province, facts):
    view = Table.start(GAMES["conan"], 2, bytes(32), {"ravenloft": True}).view(None)
    assert [fact for fact in facts if fact not in view.about(province)] == []
    assert view.about(province) in view.description()


@pytest.mark.parametrize(
    ("villain", "province", "dice", "sorcery", "artefacts", "adventure"),
    [
        ("Werewolf", "Zingara", 3, 1, [AMULET], "The Wolfman of Zingara"),
        ("Witch-Queen", "Khoraja", 4, 1, [ICON], "The Witch-Queen of Khoraja"),
        ("Strahd", "Brythunia", 5, 2, [], "Ravenloft"),
    ],
)
def test_any_villain_can_fall_first_and_pays_the_attackers_player(
    villain, province, dice, sorcery, artefacts, adventure
):
    game = with_conan(province, leader="turan", kobolds=0, dice=win(4, dice))
    player = game.aquilonia
    player.do(f"fight {villain}")
    assert (dice_rolled(game), game.ravenloft.slain) == ((4, dice), (villain,))
    assert (player.gold, player.sorcery, len(player.hand.kingdom)) == (2, sorcery, 1)
    assert (game.ravenloft.carried_by("Conan"), game.turan.gold) == (artefacts, 0)
    assert f"Player 1 completes the adventure “{adventure}”." in game.log
    assert "is here (the Villain" not in player.view.about(province)


def test_after_a_joint_win_the_player_picks_the_hero_who_keeps_the_artefact():
    game = haunted(alissa="Zingara", kat="Zingara", dice=win(4, 3))
    game.aquilonia.do("hunt werewolf")
    assert game.aquilonia.choices() == ["entrust alissa", "entrust kat"]
    assert f"the {AMULET} awaits its bearer" in game.turan.view.about("Zingara")
    game.aquilonia.do("entrust kat")
    assert (game.ravenloft.bearers, game.aquilonia.gold) == ({AMULET: "Kat"}, 2)
    assert "not a choice now" in game.aquilonia.refusal("entrust alissa")


@pytest.mark.parametrize(
    ("villain", "province", "bearers", "dice"),
    [
        ("witch-queen", "Khoraja", {AMULET: "Alissa"}, 3),
        ("witch-queen", "Khoraja", {AMULET: "Conan"}, 4),
        ("strahd", "Brythunia", {ICON: "Kat"}, 3),
        ("strahd", "Brythunia", {AMULET: "Kat"}, 5),
    ],
)
def test_either_attackers_artefact_weakens_the_next_villain(villain, province, bearers, dice):
    game = haunted(alissa=province, kat=province, kobolds=0, bearers=bearers, dice=loss(4, dice))
    game.aquilonia.do(f"hunt {villain}")
    assert dice_rolled(game) == (4, dice)


@pytest.mark.parametrize("ages", [1, 3])
def test_each_villain_costs_its_provinces_holder_a_point_at_an_age_change_and_at_the_end(ages):
    lands = Side(towers=["Zingara", "Khoraja"], points=5)
    game = haunted(
        Side(gold=50), lands, leader=None, kobolds=0, ages=ages, adventure=4, track=LAST_TOKEN
    )
    empty_the_track(game.aquilonia)
    seal_decrees(game)
    assert game.turan.points == 3


def test_repelling_clears_raiders_but_not_a_villain():
    lands = Side({"Zingara": 1}, forts=["Zingara"], points=5)
    game = haunted(lands, leader=None, raiders={"Zingara": 2}, adventure=4, track=LAST_TOKEN)
    empty_the_track(game.aquilonia)
    game.aquilonia.do("decree repel zingara")
    seal_decrees(game)
    assert (game.aquilonia.points, game.ravenloft.slain) == (4, ())


def test_a_villain_changes_no_campaign_or_intrigue():
    board = haunted().board
    for matchup in (odds.assault(board, 0, "Zingara", 3), odds.approach(board, 0, "Zingara")):
        attack, defence = odds.pools(board, matchup)
        assert (attack.edges, defence.edges, defence.dice) == ((), (), 3)


def test_the_witch_queen_cannot_be_attacked_while_a_kobold_stands():
    game = haunted(kat="Khoraja", conan="Khoraja", conan_player="aquilonia", kobolds=1)
    reason = "Nobody can attack the Witch-Queen until an army has destroyed the Kobold Horde."
    assert game.aquilonia.refusal("hunt witch-queen") == reason
    assert game.aquilonia.refusal("fight witch queen") == reason


def test_the_horde_is_besieged_and_pays_before_the_forced_march_is_chosen():
    game = before_khoraja(3, dice=win(3, 3) + win(3, 2) + win(3, 2))
    player = game.aquilonia
    player.do("roll thrifty")
    assert (player.gold, player.sorcery, player.crom) == (6, 3, 1)
    assert (len(player.hand.kingdom), len(player.hand.strategy)) == (1, 1)
    assert (game.board.contest.strife, game.board.contest.forced) == ("campaign", True)
    assert (game.board.garrison("Khoraja"), game.ravenloft.slain) == (None, ())


def test_a_siege_that_leaves_a_kobold_standing_gives_nobody_a_crom_token():
    game = before_khoraja(1, dice=win(1, 3) + loss(1, 2))
    game.aquilonia.do("roll thrifty")
    assert (game.board.contest, game.aquilonia.crom, game.turan.crom) == (None, 0, 0)


def test_lost_kobolds_stay_lost_between_sieges_and_ages():
    dice = win(1, 3) + loss(1, 2)
    game = before_khoraja(1, dice=dice, adventure=4, track=LAST_TOKEN)
    game.aquilonia.do("roll thrifty")
    empty_the_track(game.turan)
    seal_decrees(game)
    assert (game.board.age, game.board.garrison("Khoraja").units) == (2, 2)


def test_the_horde_has_no_help_from_conan_raiders_or_its_queen():
    board = haunted(conan="Khoraja", conan_player="turan", raiders={"Khoraja": 1}).board
    _, horde = odds.pools(board, odds.assault(board, 0, "Khoraja", 3))
    assert (horde.dice, horde.successes(Face.AXE), horde.successes(Face.CONAN)) == (3, 0, 1)


def test_there_is_no_intrigue_in_khoraja_until_the_horde_is_gone():
    held, freed = (
        haunted(Side(emissaries={"Khoraja": 1}), leader=None, kobolds=kobolds) for kobolds in (1, 0)
    )
    held.aquilonia.do("take intrigue")
    freed.aquilonia.do("take intrigue")
    assert "while the Kobold Horde holds it" in held.aquilonia.refusal("intrigue khoraja")
    assert "intrigue khoraja" in freed.aquilonia.choices()


def test_the_text_board_says_who_leads_whom_who_is_down_and_who_holds_what():
    bearers = {AMULET: "Kat", ICON: "Conan"}
    game = with_conan("Koth", conan_player="turan", down=["Kat", "Conan"], bearers=bearers)
    game.ravenloft.player = game.aquilonia.seat
    view = game.table.view(None)
    assert f"Kat is here (led by Player 1, neutralised, with the {AMULET})" in view.about("Zamora")
    assert f"Conan holds the {ICON}; Conan is neutralised" in view.about("Koth")
    assert view.standings()[0].endswith(f"leads the Heroes, Kat neutralised, Kat with the {AMULET}")
    assert view.standings()[1].endswith(f"Conan with the {ICON}, Conan neutralised")


def test_a_view_does_not_change_when_the_heroes_move_on():
    game = haunted()
    before = game.turan.view
    game.aquilonia.do("travel kat koth", "rest")
    pass_turn(game.aquilonia)
    assert "Kat is here" in before.about("Zamora")
