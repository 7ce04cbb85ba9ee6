"""Setting up."""

import pytest

from games import GAMES, Table
from games.engine import BadSetup
from tests.games.conan.position import BOX, SEATS


def start(players, key=bytes(32)):
    return Table.start(GAMES["conan"], players, key, picks=SEATS[:players])


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_takes_two_to_four_players(players):
    with pytest.raises(BadSetup, match="takes 2 to 4 players"):
        Table.start(GAMES["conan"], players, bytes(32))


@pytest.mark.parametrize(
    ("players", "regions"),
    [(2, "Central East"), (3, "Central East South"), (4, "Central North East South")],
)
def test_each_further_player_brings_a_kingdom_and_its_region(players, regions):
    board = Table.start(GAMES["conan"], players, bytes(32)).view(None).board
    assert {realm.kingdom for realm in board.realms} == set(SEATS[:players])
    assert list(board.regions) == regions.split()


def test_a_seat_without_a_pick_gets_a_kingdom_that_is_left():
    table = Table.start(GAMES["conan"], 2, bytes(32), picks=[None, "aquilonia"])
    assert [realm.home for realm in table.view(None).board.realms] == ["Turan", "Aquilonia"]


def test_everyone_starts_at_home_with_all_bid_tokens_and_no_points():
    for realm in start(4).view(None).board.realms:
        kingdom = BOX.kingdoms[realm.kingdom]
        assert realm.armies == {kingdom.home: kingdom.units}
        assert realm.emissaries == {kingdom.home: kingdom.emissaries}
        assert (realm.gold, realm.sorcery, realm.points) == (kingdom.gold, kingdom.sorcery, 0)
        assert realm.bid_tokens == (0, 3, 4, 5, 6)


def test_everyone_is_dealt_two_kingdom_cards_and_three_strategy_cards_and_one_to_bid():
    assert {(backs.kingdom, backs.strategy) for backs in start(3).view(None).backs} == {(2, 4)}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_one_objective_is_shown_for_each_player(players):
    assert len(start(players).view(None).board.objectives) == players


def test_conan_starts_in_cimmeria_with_his_first_adventure_laid_out():
    board = start(2).view(None).board
    assert (board.conan, board.age, board.adventure_of_age) == ("Cimmeria", 1, 1)
    assert len(board.quest.track) == BOX.adventures[board.quest.card].tokens


def test_adventures_that_end_out_of_play_are_left_in_the_box():
    ends = [BOX.provinces[BOX.adventures[name].destination] for name in BOX.adventures_for(2)]
    assert (len(ends), {each.region for each in ends}) == (14, {"Central", "East"})


@pytest.mark.parametrize(("players", "holders"), [(2, []), (3, []), (4, [0, 1, 2, 3])])
def test_artifacts_are_dealt_out_only_to_four_players(players, holders):
    assert sorted(start(players).view(None).board.artifacts.values()) == holders


def test_the_winner_of_the_first_bid_plays_first_and_sees_the_fate_dice_before_moving_conan():
    table = start(3)
    for seat, token in enumerate([0, 6, 0]):
        table.apply(seat, f"bid {token} {table.view(seat).hand.strategy[0]}")
    assert (table.turn_order, table.waiting()) == ((1, 2, 0), [1])
    assert {action.verb for action in table.actions(1)} == {"ride"}
    assert len(table.view(1).board.fate) == 7
