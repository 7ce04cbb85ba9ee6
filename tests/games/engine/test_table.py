"""The names that everything outside `games` relies on, and how they refuse."""

import json

import pytest
from pydantic import BaseModel

from games import GAMES, IllegalAction, Table
from games.engine import BadSetup, Dice, find_game
from tests.games.conquest.position import CARDS


def start(players=2, **others):
    return Table.start(GAMES["conquest"], players=players, key=bytes(32), **others)


def altered(dump, **changes):
    return json.dumps(json.loads(dump) | changes)


@pytest.fixture
def table():
    return start()


def test_a_game_is_played_through_the_fixed_names():
    table = start(options={"rules": "classic"}, picks=["red", "blue"])
    (seat,) = table.waiting()
    action = table.actions(seat)[0]
    assert (action.verb, str(action)) == ("draw", "draw 0")
    assert table.apply(seat, action) == table.events != []
    assert isinstance(table.view(seat), BaseModel)
    assert (table.view(None).viewer, table.result) == (None, None)
    table = Table.load(table.dump())
    table.concede(seat)
    assert (table.result.winners, table.result.reason) == ((1 - seat,), "concession")


def test_a_different_key_deals_a_different_game():
    other = Table.start(GAMES["conquest"], players=2, key=bytes([1]) * 32)
    assert json.loads(other.dump())["state"] != json.loads(start().dump())["state"]


def test_draws_are_those_of_the_latest_change_and_are_counted_in_the_dump(table):
    dice = Dice(bytes(32))
    assert all(dice.draw(outcomes) == value for outcomes, value in table.draws)
    assert json.loads(table.dump())["drawn"] == dice.drawn > 0
    table.apply(table.waiting()[0], "draw 3")
    assert table.draws == []


def test_only_a_hand_off_summons_a_seat(table):
    first, second = table.turn_order
    table.apply(first, "draw 3")
    assert table.summoned == []
    table.apply(first, "end")
    assert table.summoned == [second]


def test_changing_a_list_of_actions_does_not_change_what_is_legal(table):
    (seat,) = table.waiting()
    table.actions(seat).clear()
    assert table.actions(seat)


def test_games_and_picks_may_be_typed_loosely_and_picks_left_out():
    assert find_game(" Conquest") is GAMES["conquest"]
    assert start(3, picks=[None, " YELLOW"]).view(None).nations[1].theme == "yellow"


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ({"players": 1}, "CONQUEST takes 2 to 4 players, not 1."),
        ({"players": 5}, "CONQUEST takes 2 to 4 players, not 5."),
        ({"picks": ["red"] * 3}, "There are 3 picks for 2 players."),
        ({"picks": ["green"]}, "There is no deck called “green”. Choose mixed or red."),
        (
            {"options": {"speed": "fast"}},
            "There is no option called “speed”. Choose rules, opening_tax, powers_in_prep, "
            "home_forts, closed_borders, center_attacks, cycling, six_columns, people_in_hand, "
            "army_clock or rout.",
        ),
        (
            {"options": {"rules": "mine"}},
            "There is no value of rules called “mine”. Choose tuned or classic.",
        ),
    ],
)
def test_a_game_that_cannot_start_says_what_would_do(setup, message):
    with pytest.raises(BadSetup) as refused:
        start(**setup, content=CARDS.source)
    assert str(refused.value) == message


def test_an_unknown_game_cannot_be_found():
    with pytest.raises(BadSetup, match=r"There is no game called “chess”\. Choose .*conquest"):
        find_game("chess")


def test_a_move_out_of_turn_is_told_who_is_up(table):
    first, second = table.turn_order
    with pytest.raises(IllegalAction, match=f"not your move.*waiting for Player {first + 1}"):
        table.apply(second, table.actions(first)[0])


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_does_not_exist_can_neither_act_nor_look(table, seat):
    assert table.actions(seat) == []
    for attempt in (table.view, table.concede, lambda seat: table.apply(seat, "draw 3")):
        with pytest.raises(IllegalAction, match=f"There is no seat {seat}"):
            attempt(seat)


def test_a_finished_game_takes_no_action_and_no_concession(table):
    winner, loser = table.turn_order
    table.concede(loser)
    assert table.waiting() == table.actions(winner) == []
    for attempt in (table.concede, lambda seat: table.apply(seat, "draw 3")):
        with pytest.raises(IllegalAction, match="The game is over"):
            attempt(winner)


def test_a_seat_cannot_concede_twice():
    table = start(3)
    table.concede(1)
    with pytest.raises(IllegalAction, match="You are out of this game"):
        table.concede(1)


def test_a_dump_from_a_later_release_is_refused(table):
    with pytest.raises(ValueError, match="saved by a later release"):
        Table.load(altered(table.dump(), format=table.game.dump_format + 1))


@pytest.mark.parametrize("number", [0, -1])
def test_a_format_that_never_was_is_refused(table, number):
    with pytest.raises(ValueError, match="greater than 0"):
        Table.load(altered(table.dump(), format=number))


@pytest.mark.parametrize("drawn", [0, 500])
def test_a_dump_can_be_loaded_with_its_dice_at_another_draw(table, drawn):
    loaded = Table.load(table.dump(), drawn=drawn)
    assert json.loads(loaded.dump()) == json.loads(table.dump()) | {"drawn": drawn}


def test_a_dump_of_an_unknown_game_is_refused(table):
    with pytest.raises(ValueError, match="There is no game called 'chess'"):
        Table.load(altered(table.dump(), game="chess"))


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"format": 1, "game": "conquest"}'])
def test_text_that_is_no_dump_is_refused(text):
    with pytest.raises(ValueError, match="validation error"):
        Table.load(text)


def test_a_step_of_an_unknown_kind_is_not_loaded_as_another(table):
    with pytest.raises(ValueError, match="does not match any of the expected tags"):
        Table.load(altered(table.dump(), stack=[{"kind": "take-a-nap"}]))


def test_a_game_keeps_the_cards_that_it_began_with():
    dump = start(content=CARDS.source).dump()
    assert CARDS.digest in dump
    assert Table.load(dump, CARDS.source).view(None).cards == CARDS
    with pytest.raises(ValueError, match="began with another set of cards"):
        Table.load(dump)
