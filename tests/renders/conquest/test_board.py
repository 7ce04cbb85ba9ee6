from dataclasses import replace
from itertools import combinations, islice

import pytest

from games import GAMES, Table
from games.conquest.cards import Keyword
from games.conquest.field import PLACES, territory
from games.conquest.model.state import Phase, Shot
from games.conquest.model.unit_stats import center_of
from games.engine import Result
from games.engine.computer import Level
from renders.conquest.appearance import LIVERIES, theme_colour
from renders.conquest.defeat_warnings import warnings_for
from renders.conquest.layout import Layout
from tests.renders.scenes import (
    ADVISORS,
    ARTIST,
    CARDS,
    CITIZEN,
    NAMES,
    difference,
    fort,
    full_field,
    hit,
    marks,
    miss,
    play,
    scene,
    unit,
    with_nation,
)

TANK = CARDS["Tank"]
DUEL = [unit("B2"), unit("E3")]
BAR_HEIGHT = 166


def board(view, names=NAMES):
    return ARTIST.board(view, names)


def layout_of(view):
    return Layout.of(view, dict.fromkeys(range(len(view.nations)), BAR_HEIGHT))


def lies_in(change, box, give=0):
    left, top, right, bottom = change
    box = box.inset(-give)
    return box.left <= left and box.top <= top and right <= box.right and bottom <= box.bottom


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_can_be_drawn_from_its_start_to_its_end(players):
    for step, table in enumerate(play(players, level=Level.RANDOM)):
        if step % 90 == 0 or table.result:
            view = table.view(step % players)
            pictures = [board(view), ARTIST.hand(view), ARTIST.combat(view)]
            assert all(0 < len(picture.alt) <= 1024 for picture in pictures if picture)
    assert f"{NAMES[table.result.winners[0]]} wins" in board(view).alt


def test_a_spectators_board_is_the_same_whatever_the_hands_hold():
    *_, table = islice(play(2), 30)
    player, spectator = table.view(0), table.view(None)
    assert player.hand
    peeking = spectator.model_copy(update={"hand": player.hand, "plots": player.hand})
    assert board(peeking) == board(spectator)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_rows_count_upwards_and_columns_line_up(players):
    squares = layout_of(scene(players)).squares
    assert len(squares) == 12 * players
    for one, other in combinations(squares, 2):
        assert (squares[one].top > squares[other].top) == (PLACES[one].row < PLACES[other].row)
        assert (squares[one].left < squares[other].left) == (one[0] < other[0])


@pytest.mark.parametrize("figure", [unit("A1", 0, TANK), unit("F8", 0, TANK), fort("C5")], ids=str)
def test_a_figure_is_drawn_on_its_own_square(figure):
    change = difference(board(scene(4)), board(scene(4, [figure])))
    assert lies_in(change, layout_of(scene(4)).squares[figure.square], give=8)


@pytest.mark.parametrize("stat", ["firepower", "resistance", "range", "move"])
def test_a_tile_shows_the_numbers_as_they_stand_and_not_as_printed(stat):
    printed = unit("B2")
    boosted = replace(printed, stats=replace(printed.stats, **{stat: 9}))
    assert difference(board(scene(figures=[printed])), board(scene(figures=[boosted])))


@pytest.mark.parametrize("keyword", Keyword)
def test_a_keyword_is_marked_on_its_tile_and_explained_below(keyword):
    plain = unit("B2", card=TANK)
    marked = replace(plain, stats=replace(plain.stats, keywords=(keyword,)))
    without, with_it = (board(scene(figures=[each])).image for each in (plain, marked))
    place = layout_of(scene()).squares["B2"]
    corners = (place.left, place.top, place.right, place.bottom)
    assert without.crop(corners) != with_it.crop(corners)
    assert with_it.height > without.height


def test_a_citizen_with_an_ability_stands_out_in_the_center():
    plain, police = (with_nation(scene(), 1, center=(each,)) for each in ("Townsfolk", "Police"))
    assert lies_in(difference(board(plain), board(police)), layout_of(plain).bars[1])


def test_each_theme_has_a_colour_of_its_own():
    assert (
        len({theme_colour(each) for each in (*CARDS.themes, "any other")}) == len(CARDS.themes) + 1
    )


def test_owners_differ_by_more_than_colour():
    for trait in ("cut", "pattern", "emblem"):
        assert len({getattr(livery, trait) for livery in LIVERIES}) == len(LIVERIES)


@pytest.mark.parametrize(
    "change",
    [
        {"hand": 14},
        {"population_stack": 480},
        {"military_stack": 1},
        {"recovery": (CITIZEN,)},
        {"center": (CITIZEN,) * 60, "taxed": 25},
        {"tax": 120},
        {"center_resistance": 5},
        {"cabinet": tuple(ADVISORS[:6])},
        {"plots": 12},
        {"theme": None},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_fact_about_a_nation_shows_on_its_bar_and_stays_there(change):
    view = scene()
    assert lies_in(
        difference(board(view), board(with_nation(view, 1, **change))), layout_of(view).bars[1]
    )


@pytest.mark.parametrize("letter", ["W", "山", "ش"])
def test_the_longest_name_stays_clear_of_the_piles(letter):
    change = difference(board(scene()), board(scene(), ["Ana", letter * 32]))
    assert lies_in(change, layout_of(scene()).bars[1].cut_left(640)[0])


@pytest.mark.parametrize(
    "traces",
    [
        {"marks": marks(paths=[("B1", "B2")])},
        {"marks": marks(miss(*DUEL))},
        {"marks": marks(miss(unit("B4", owner=0), center_of(1, 3)))},
        {"marks": marks(sabotaged=[unit("C4")])},
        {"marks": marks(sabotaged=[unit("B2")])},
        {"declared": (Shot("B2", "E3"),)},
    ],
    ids=["move", "attack", "attack on a Center", "loss", "loss under a unit", "declared attack"],
)
def test_the_turn_leaves_its_traces(traces):
    assert difference(board(scene(figures=DUEL)), board(scene(figures=DUEL, **traces)))


def test_a_defeated_nations_mat_is_taken_away_with_the_marks_on_it():
    traces = marks(hit(*DUEL), paths=[("B2", "B3"), ("C2", "C6")])
    view = with_nation(scene(3, marks=traces), 1, defeated=True)
    assert layout_of(view).squares.keys() == {*territory(0), *territory(2)}
    assert board(view).image.height < board(scene(3)).image.height


def test_the_final_position_keeps_the_losers_mat():
    over = scene(figures=DUEL, result=Result((0,), "army"))
    view = with_nation(over, 1, defeated=True)
    assert "E3" in layout_of(view).squares
    assert "Ana wins by breaking the enemy's army" in board(view).alt


def test_a_game_conceded_before_it_began_can_be_drawn():
    table = Table.start(GAMES["conquest"], 2, bytes(32))
    table.concede(0)
    assert "Bo wins by concession" in board(table.view(None)).alt


@pytest.mark.parametrize(
    ("rules", "squares", "expected"),
    [
        ("tuned", "A1 A2 B1 C1", []),
        ("tuned", "A1 B2 C1 D1", ["Invaded in 4 of 6 columns"]),
        ("classic", "A1 B2 C1 D1", []),
        ("classic", "A1 A2 B1 B2 C1 C2 D1 D2", ["Invaded in 8 of 12 squares"]),
    ],
)
def test_an_invasion_raises_the_alarm_when_an_occupation_is_in_sight(rules, squares, expected):
    invaders = [unit(square, owner=1) for square in squares.split()]
    view = scene(figures=invaders, options={"rules": rules})
    assert warnings_for(view, view.nations[0]) == expected


def test_two_rivals_do_not_add_up_to_one_invasion():
    view = scene(
        3, [unit("A1", owner=1), unit("B1", owner=1), unit("C1", owner=2), unit("D1", owner=2)]
    )
    assert warnings_for(view, view.nations[0]) == []


def test_alt_text_tells_whose_turn_it_is_and_what_stands_where():
    alt = board(scene(figures=DUEL, active=1, phase=Phase.COMBAT)).alt
    assert alt.startswith("CONQUEST, round 7: Bo's Combat.")
    assert f"Ana has {DUEL[0].name} B2." in alt


def test_alt_text_of_the_fullest_board_still_has_every_standing():
    alt = board(scene(4, full_field(4)), [name * 16 for name in NAMES]).alt
    assert all(f"{name * 16}: " in alt for name in NAMES)
