"""The sealed bid for Conan."""

import pytest

from tests.games.conan.position import Side, after_adventure, age_change, position


def auction(*sides):
    """A bid for Conan in Koth, with no card to draw, so that everyone holds what they are given."""
    game = position(*sides, track=())
    game.state.strategy_deck.clear()
    game.aquilonia.end_turn()
    return game


def test_everyone_draws_a_strategy_card_and_is_asked_at_once():
    game = after_adventure(players=3)
    assert [len(hand.strategy) for hand in game.state.hands] == [1, 1, 1]
    assert game.waiting == ["aquilonia", "turan", "stygia"]


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_the_highest_sum_wins_whoever_bids_first_and_everyone_loses_their_bid(order):
    game = auction(Side(hand=["Shield Wall"]), Side(hand=["Master Stroke"]))
    for seat in order:
        game.table.apply(seat, ["bid 6 shield-wall", "bid 4 master-stroke"][seat])
    assert game.board.conan_player == game.turan.seat
    assert (game.aquilonia.bid_tokens, game.turan.bid_tokens) == ((0, 3, 4, 5), (0, 3, 5, 6))
    assert game.board.discards == ["Shield Wall", "Master Stroke"]


def test_the_three_is_never_lost_and_the_zero_brings_back_every_token():
    game = auction(Side(bid_tokens=[0, 3]), Side(bid_tokens=[0, 3]))
    assert game.aquilonia.refusal("bid 6 none") == "Your 6 token is spent. You have 0 and 3."
    game.aquilonia.do("bid 3")
    game.turan.do("bid 0")
    assert (game.aquilonia.bid_tokens, game.turan.bid_tokens) == ((0, 3), (0, 3, 4, 5, 6))


def test_only_a_player_with_no_strategy_card_bids_the_token_alone():
    game = auction(Side(hand=["Ambush"]), Side())
    assert "you must bid one" in game.aquilonia.refusal("bid 4 none")
    assert game.aquilonia.refusal("bid 4 sappers") == "You do not hold Sappers."
    assert "bid 4 none" in game.turan.choices()


@pytest.mark.parametrize(
    ("aquilonia", "turan", "reason"),
    [
        (Side(emissaries={"Koth": 1}, points=2), Side(points=1), "having fewer empire points"),
        (Side(emissaries={"Aquilonia": 1}), Side(emissaries={"Zamora": 1}), "nearest to Conan"),
        (Side(), Side(emissaries={"Tundra": 1}), "nearest to Conan"),
    ],
)
def test_a_tie_goes_to_the_fewest_points_and_then_the_nearest_emissary(aquilonia, turan, reason):
    game = auction(aquilonia, turan)
    game.aquilonia.do("bid 4")
    game.turan.do("bid 4")
    assert game.board.conan_player == game.turan.seat
    assert any(line.endswith(f"{reason}.") for line in game.log)


def test_a_complete_tie_is_drawn_by_lot_among_the_tied():
    game = auction(Side(), Side(), Side())
    game.aquilonia.do("bid 0")
    game.turan.do("bid 4")
    game.stygia.do("bid 4")
    [draw] = game.table.draws
    assert (draw.outcomes, game.board.conan_player) == (2, 1 + draw.value)


@pytest.mark.parametrize("ending", [after_adventure, age_change])
def test_after_a_bid_or_an_age_change_play_goes_on_clockwise_with_the_dice_left(ending):
    game = ending(players=3, fate=["military", "intrigue", "court"]).seal()
    game.aquilonia.do("bid 0")
    game.turan.do("bid 0")
    game.stygia.do("bid 6")
    assert (game.waiting, game.board.fate) == (["turan"], ["military", "court"])
