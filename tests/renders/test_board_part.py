"""The part of a board that a panel shows for a decision."""

from random import Random

import pytest

from games import GAMES, Table
from games.conquest.field import PLACES
from games.engine.computer import Level, computer_choice
from renders import ARTISTS
from renders.conan import board_part
from renders.conan.map import windows
from tests.games.conan.expansions.positions import at_the_second_bid, bid, haunted
from tests.games.conan.position import BOX, Side, position
from tests.renders.adversaries import tables
from tests.renders.scenes import difference, full_field, scene, unit, words_written

PHONE = 265
"""The width of a picture on a screen of 390 px."""
CONAN, CONQUEST, ADVERSARIES = (ARTISTS[name] for name in ("conan", "conquest", "adversaries"))


def decisions(game, players, moves=160, every=20):
    table, rng = Table.start(GAMES[game], players, bytes(32)), Random(0)
    for move in range(moves):
        if table.result:
            return
        seat = table.waiting()[0]
        if move % every == 0:
            yield table.view(seat), table.actions(seat)
        table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))


def named_by(actions):
    return {value for action in actions for value in action.values}


@pytest.mark.parametrize("game", ["conquest", "adversaries", "conan"])
def test_with_four_players_a_decision_gets_a_smaller_picture_from_a_plain_focus(game):
    artist = ARTISTS[game]
    for view, actions in decisions(game, players=4, every=40):
        places = artist.focus(view, actions)
        assert {type(place) for place in places} == {str}
        part, whole = artist.board_part(view, places), artist.board(view)
        assert part.image.height < whole.image.height
        assert part.alt


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_spectator_has_no_focus(game):
    assert (
        ARTISTS[game.name].focus(Table.start(game, game.players[-1], bytes(32)).view(None), ())
        == ()
    )


@pytest.mark.parametrize("game", ["conquest", "adversaries"])
def test_a_duel_of_cards_is_shown_whole(game):
    assert not any(ARTISTS[game].focus(*decision) for decision in decisions(game, players=2))


def test_every_province_on_offer_is_in_focus():
    for view, actions in decisions("conan", players=3, every=3):
        assert named_by(actions) & BOX.provinces.keys() <= set(CONAN.focus(view, actions))


def focus_of(game):
    return CONAN.focus(game.aquilonia.view, game.table.actions(game.aquilonia.seat))


def test_a_bid_for_the_heroes_shows_the_heroes_and_one_for_conan_shows_him():
    game = at_the_second_bid()
    assert focus_of(game)[0] == game.board.conan != "Zamora"
    bid(game, aquilonia=3, turan=0)
    assert focus_of(game) == ("Zamora",)


def test_the_heroes_move_is_shown_from_where_they_stand():
    assert focus_of(haunted(alissa="Zingara", kat="Khauran"))[:2] == ("Zingara", "Khauran")


def test_a_narrower_choice_moves_the_map():
    view, actions = next(
        (view, actions)
        for view, actions in decisions("conan", players=4, every=1)
        if any(action.verb == "send" for action in actions)
    )
    sends = [action for action in actions if action.verb == "send"]
    shown = {windows.part(view.board, CONAN.focus(view, [action])) for action in sends}
    assert len(shown) > 1


def test_any_province_can_be_the_subject_of_the_map():
    board = position(players=4).board
    assert not any(board_part.elsewhere(board, [name]) for name in BOX.provinces)


@pytest.mark.parametrize(
    "places", [("Koth", "Ophir"), ("Turan", "Ophir")], ids=["on the map", "listed under it"]
)
def test_an_armys_size_is_eight_pixels_high_on_a_phone(places):
    one, four = (
        CONAN.board_part(position(Side(armies={"Ophir": units})).aquilonia.view, places)
        for units in (1, 4)
    )
    _left, top, _right, bottom = difference(one, four)
    assert round((bottom - top) * PHONE / one.image.width) >= 8


def test_provinces_beyond_the_last_row_are_counted(monkeypatch):
    view, written = position(players=4).aquilonia.view, words_written(monkeypatch)
    CONAN.board_part(view, tuple(BOX.provinces))
    unlisted = len(board_part.elsewhere(view.board, tuple(BOX.provinces))) - 6
    assert f"and {unlisted} more provinces, on the whole board" in written


def test_every_piece_that_a_nation_can_move_or_attack_is_in_focus():
    for view, actions in decisions("conquest", players=4, moves=300, every=3):
        if places := CONQUEST.focus(view, actions):
            for square in named_by(actions) & view.figures.keys():
                assert square in places or f"P{PLACES[square].nation + 1}" in places


def test_a_piece_in_focus_is_drawn_without_its_mat_and_the_others_are_counted(monkeypatch):
    places, written = ("P1", "P2", "C7"), words_written(monkeypatch)
    own, rivals = (
        CONQUEST.board_part(scene(4, [unit("C7", owner), unit("A8")]), places) for owner in (0, 3)
    )
    assert difference(own, rivals)
    assert "1 more piece here, on the whole board" in written


def test_a_part_of_a_full_field_is_little_taller_than_a_duel():
    view = scene(4, full_field(4))
    part = CONQUEST.board_part(view, ("P1", "P3"))
    assert part.image.height < 1.2 * CONQUEST.board(scene(2, full_field(2))).image.height


def test_a_rivals_minions_appear_once_an_attack_is_narrowed_to_them(monkeypatch):
    game = tables.four_players()
    view = game.south.view
    attacks = [each for each in game.table.actions(view.seat) if each.verb == "attack"]
    on_one_rival = [each for each in attacks if view.board.side(each.values[0]) == 1]
    theirs = {minion.place for minion in view.board.minions_of(1)}

    assert not theirs & set(ADVERSARIES.focus(view, attacks))
    assert theirs < set(ADVERSARIES.focus(view, on_one_rival))
    written = words_written(monkeypatch)
    ADVERSARIES.board_part(view, ADVERSARIES.focus(view, on_one_rival))
    assert written.count("3 minions, on the whole board") == 2
