"""Setting up: the shuffle, the roll for first turn, the direction and the opening hand."""

from collections import Counter

import pytest

from games import GAMES, Table
from games.conquest.cards import Stack
from tests.games.conquest.position import CARDS, new_game


def test_each_stack_is_shuffled_by_itself():
    duel = new_game("mixed", "mixed", dice=[6, 1])
    for stack in Stack:
        unshuffled = CARDS.stack_of(CARDS.starters["mixed"], stack)
        assert Counter(duel.south.stack(stack)) == Counter(unshuffled)
        assert unshuffled != duel.south.nation.stacks[stack] != duel.north.nation.stacks[stack]


def test_a_nation_has_its_decks_theme_from_the_start():
    duel = new_game("red", "mixed", dice=[6, 1])
    assert [nation.theme for nation in duel.view.nations] == ["red", None]


def test_a_seat_that_picks_nothing_is_dealt_a_random_starter():
    tables = [
        Table.start(GAMES["conquest"], 2, bytes([key]) * 32, picks=["red"], content=CARDS.source)
        for key in range(10)
    ]
    themes = {tuple(nation.theme for nation in table.view(None).nations) for table in tables}
    assert themes == {("red", "red"), ("red", None)}


def test_the_highest_roll_starts():
    duel = new_game("red", "red", dice=[2, 5])
    assert duel.up is duel.north
    assert duel.log[0] == "Player 1 rolls 2 and Player 2 rolls 5: Player 2 starts."


def test_only_those_who_tie_for_the_highest_roll_again():
    game = new_game("red", "red", "red", dice=[5, 2, 5, 1, 3])
    assert game.log == [
        "Player 1 rolls 5, Player 2 rolls 2 and Player 3 rolls 5: a tie.",
        "Player 1 rolls 1 and Player 3 rolls 3: Player 3 starts.",
    ]


@pytest.mark.parametrize(
    ("rolls", "way", "order"),
    [
        ([1, 6, 1], "left", (1, 2, 0)),
        ([1, 6, 1], "right", (1, 0, 2)),
        ([1, 6, 1, 1], "left", (1, 2, 3, 0)),
        ([1, 6, 1, 1], "right", (1, 0, 3, 2)),
    ],
)
def test_the_starter_chooses_which_way_play_passes(rolls, way, order):
    game = new_game(*["red"] * len(rolls), dice=rolls)
    game.north.do(f"direction {way}")
    played = []
    for _ in order:
        played.append(game.up.seat)
        game.up.do("draw 3", "end")
    assert tuple(played) == order
    assert game.log[1].startswith(f"The order of play is Player 2, Player {order[1] + 1}")
    assert (game.up, game.view.round) == (game.north, 2)


def test_a_direction_is_shown_as_the_order_it_gives_among_those_still_playing():
    game = new_game("red", "red", "red", "red", dice=[6, 1, 1, 1])
    game.east.concede()
    assert game.south.caption("direction right").label == "Right: Player 4 then Player 2"


def test_a_duel_skips_the_choice_of_direction():
    duel = new_game("red", "red", dice=[6, 1])
    assert duel.south.choices() == [f"draw {population}" for population in range(7)]


@pytest.mark.parametrize("population", [0, 4, 6])
def test_the_opening_six_are_split_as_the_player_likes(population):
    duel = new_game("red", "red", dice=[6, 1])
    duel.south.do(f"draw {population}")
    hand = duel.south.nation.hand
    assert (len(hand), hand.count("Farmers")) == (6, population)


def test_nobody_draws_before_their_own_first_turn():
    duel = new_game("red", "red", dice=[6, 1])
    duel.south.do("draw 3")
    assert duel.north.nation.hand == []
    duel.south.end_turn()
    assert duel.north.choices() == duel.north.choices("draw") != []


def test_nothing_else_can_be_done_before_the_opening_draw():
    duel = new_game("red", "red", dice=[6, 1])
    assert duel.south.refusal("end 3").startswith("You cannot end now. Draw your opening six.")


def test_the_opening_choices_are_made_once():
    game = new_game("red", "red", "red", dice=[6, 1, 1])
    game.south.do("direction left", "draw 3")
    assert "You have drawn your opening hand" in game.south.refusal("draw 3")
    assert "only before the first turn" in game.south.refusal("direction right")


@pytest.mark.parametrize(
    ("rules", "players", "expected"),
    [
        ("tuned", 2, [0, 3, 0, 1, 0, 0]),
        ("tuned", 3, [0, 4, 7, 0, 2, 2, 0, 0, 0]),
        ("tuned", 4, [0, 4, 7, 9, 0, 4, 5, 6, 0, 0, 0, 0]),
        ("classic", 3, [0] * 9),
    ],
)
def test_tuned_gives_later_places_extra_tax_on_their_first_two_turns(rules, players, expected):
    game = new_game(*["red"] * players, dice=[1] * (players - 1) + [6], rules=rules)
    game.up.do(*game.up.choices("direction left"))
    taxes = []
    for _ in expected:
        game.up.do(*game.up.choices("draw 6"))
        taxes.append(game.up.tax)
        game.up.end_turn()
    assert taxes == expected


def test_the_tax_shown_is_that_of_the_next_prep_with_its_extra():
    duel = new_game("red", "red", dice=[6, 1])
    assert duel.north.tax == 3
    duel.south.do("draw 3", "end")
    duel.north.do("draw 6", "play farmers")
    assert duel.north.tax == 4
    duel.north.do("cycle farmers")
    assert duel.north.tax == 2
