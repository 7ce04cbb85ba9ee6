"""The stack of steps, and a decision that several seats make at once."""

from random import Random

import pytest

from games import GAMES, IllegalAction, Table
from games.engine import Play
from games.engine.computer import Level, computer_choice
from tests.games.engine.auction import LOTS, Auction, Award


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setitem(GAMES, "auction", Auction())
    return Table.start(GAMES["auction"], players=3, key=bytes(32), content=LOTS)


def test_new_steps_are_taken_in_the_order_given_and_before_older_ones():
    play = Play(state=None, stack=[Award(0)], dice=None)
    play.then(Award(1), Award(2))
    assert [play.stack.pop().seat for _ in range(3)] == [1, 2, 0]


def test_a_simultaneous_step_asks_each_seat_in_its_own_words(table):
    assert table.waiting() == [0, 1, 2]
    assert [table.view(seat).prompt for seat in (0, 2, None)] == [
        "Bid, seat 0.",
        "Bid, seat 2.",
        "",
    ]


def test_a_seat_that_has_answered_is_done_and_the_others_are_unaffected(table):
    choices = table.actions(0)
    table.apply(1, "bid 5")
    assert (table.waiting(), table.actions(1), table.actions(0)) == ([0, 2], [], choices)
    with pytest.raises(IllegalAction, match="waiting for Player 1 and Player 3"):
        table.apply(1, "bid 6")


def test_an_answer_summons_nobody_who_was_already_waited_for(table):
    assert table.summoned == [0, 1, 2]
    table.apply(1, "bid 5")
    assert table.summoned == []


def test_steps_run_by_themselves_once_the_last_seat_has_answered(table):
    for seat, bid in [(2, 3), (1, 9), (0, 4)]:
        assert table.result is None
        table.apply(seat, f"bid {bid}")
    assert (table.result.winners, table.waiting()) == ((1,), [])


def test_drafts_survive_a_dump(table):
    table.apply(0, "bid 9")
    table = Table.load(table.dump(), LOTS)
    table.apply(1, "bid 2")
    table.apply(2, "bid 2")
    assert table.result.winners == (0,)


def test_the_concession_of_the_last_seat_awaited_lets_the_step_run(table):
    table.apply(0, "bid 2")
    table.apply(1, "bid 3")
    table.concede(2)
    assert table.result.winners == (1,)


def test_a_random_computer_player_may_take_any_action_and_a_normal_one_is_the_games_own(table):
    def choices(level):
        return {computer_choice(table, 0, level, Random(seed)) for seed in range(100)}

    assert choices(Level.RANDOM) == set(table.actions(0))
    assert choices(Level.NORMAL) == {table.actions(0)[-1]}
