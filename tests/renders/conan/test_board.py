from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from games.conan.components import Terrain
from games.engine import Result
from renders.conan import close_up
from renders.conan.appearance import livery_of
from renders.conan.map import neighbour_labels, occupants, windows
from renders.conan.map.frame import Frame, overlap
from renders.conan.panels import legend
from renders.conan.pieces import figures
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from tests.games.conan.position import BOX, Side, position
from tests.renders.conan.crowds import conquered
from tests.renders.conan.maps import ARTIST, change_on_map, lies_in, sheet_of
from tests.renders.scenes import NAMES, difference, words_written


def public(*sides, **setting):
    return position(*sides, **setting).table.view(None)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Side(), Side(emissaries={"Ophir": 1})),
        (Side(armies={"Ophir": 2}), Side(armies={"Ophir": 3})),
        (Side(), Side(towers=("Ophir",))),
        (Side(forts=("Ophir",)), Side(cities=("Ophir",))),
    ],
    ids=["emissary", "size of an army", "tower", "city"],
)
def test_a_piece_changes_its_own_province_and_no_other(one, other):
    assert lies_in(change_on_map(public(one), public(other)), "Ophir")


def test_a_campaigns_progress_shows_on_its_track():
    army = Side(armies={"Ophir": 2})
    changed = change_on_map(public(army), public(army, progress={"Ophir": 1}))
    assert overlap(changed, Box(*BOX.outlines["Ophir"].anchor, 1, 30))


def test_only_the_regions_out_of_play_are_darkened():
    duel, full = (sheet_of(public(players=players)).convert("L") for players in (2, 4))

    def darkening(province):
        x, y = BOX.outlines[province].anchor
        bare_ground = (x, y + 56)
        return full.getpixel(bare_ground) - duel.getpixel(bare_ground)

    assert darkening("Punt") > 30
    assert darkening("Cimmeria") > 30
    assert darkening("Zamora") == 0


@pytest.mark.parametrize(("players", "share"), [(2, 0.75), (3, 0.91), (4, 1)])
def test_the_map_is_cropped_to_the_land_in_play(players, share):
    board = position(players=players).board
    window = windows.in_play(board)
    assert window.height <= share * BOX.sheet.size[1]
    assert all(windows.shows(window, board, name) for name in BOX.provinces if board.in_play(name))


@pytest.mark.parametrize("province", ["Asgard", "Black Kingdoms"])
def test_the_map_grows_to_show_whoever_crosses_land_out_of_play(province):
    empty, crossed = (position(side).board for side in (Side(), Side(emissaries={province: 1})))
    assert not windows.shows(windows.in_play(empty), empty, province)
    assert windows.shows(windows.in_play(crossed), crossed, province)


def test_the_legend_explains_ratings_and_every_terrain(monkeypatch):
    written = words_written(monkeypatch)
    legend.draw(position().board, width=1777)
    assert {terrain.title() for terrain in Terrain} <= set(written)
    assert any(words.startswith("Rating: ") for words in written)


def test_kingdoms_differ_in_emblem_and_pattern_as_well_as_colour():
    board = position(players=4).board
    for one, other in combinations([livery_of(board, seat) for seat in range(4)], 2):
        assert one.emblem != other.emblem
        assert one.pattern is not other.pattern


def test_a_crowd_shrinks_to_fit_its_row():
    crowd = Side(emissaries={"Koth": 1})
    besieger, besieged = Side(armies={"Koth": 5}), Side(cities=("Koth",), armies={"Koth": 5})
    board = position(besieger, besieged, crowd, crowd).board
    canvas, row = Canvas(Box(0, 0, 400, 100)), Box(100, 25, 200, 50)
    figures.line_up(canvas, list(occupants.forces(board, "Koth")), row)
    left, _top, right, _bottom = canvas.image.getbbox()
    assert right - left == pytest.approx(row.width, abs=8)


def test_no_secret_shows_on_the_board_even_to_its_holder():
    def board_of(card, token):
        view = position(Side(hand=(card,), bonus_tokens=(token,))).aquilonia.view
        picture = ARTIST.board(view, NAMES)
        return picture.encode(), picture.alt

    assert board_of("Tribute", "Monster 3") == board_of("Shield Wall", "Treasure 1")


def test_a_fully_conquered_map_with_long_names_is_a_jpeg_under_a_megabyte():
    view = conquered().table.view(None)
    file = ARTIST.board(view, ["W" * 32] * 4).encode()
    assert Image.open(BytesIO(file)).format == "JPEG"
    assert len(file) < 1_000_000


@pytest.mark.parametrize(("winners", "said"), [((1,), "Bo wins"), ((0, 1), "Ana and Bo win")])
def test_a_finished_game_names_its_winners(winners, said):
    view = public().model_copy(update={"result": Result(winners, "last-age")})
    assert f"{said} with the greatest empire" in ARTIST.board(view, NAMES).alt


def test_a_close_up_shows_and_tells_what_stands_next_door():
    empty, watched = (
        ARTIST.close_up(public(side), "Koth", NAMES)
        for side in (Side(), Side(emissaries={"Zamora": 2}))
    )
    assert difference(empty, watched)
    assert watched.alt.startswith("Koth")
    assert "Ana has 2 emissaries" in watched.alt


@pytest.mark.parametrize("province", ["Aquilonia", "Turan", "Eastern Desert", "Asgard"])
def test_a_close_up_names_every_neighbour_without_one_sign_covering_another(province):
    signs = dict(neighbour_labels.places(Frame.around(BOX, province, close_up.WINDOW), province))
    assert signs.keys() == set(BOX.provinces[province].adjacent)
    assert not any(overlap(*pair) for pair in combinations(signs.values(), 2))


def test_threads_draw_the_close_ups_that_one_thread_would():
    views = [public(Side(armies={"Koth": units})) for units in (1, 4)]

    def draw(view):
        return ARTIST.close_up(view, "Koth", NAMES).encode()

    with ThreadPoolExecutor(len(views)) as pool:
        assert list(pool.map(draw, views)) == list(map(draw, views))
