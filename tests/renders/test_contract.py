from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageChops, ImageStat

import renders
from games import GAMES, Table
from games.engine.computer import Level
from games.engine.simulation import Experiment
from renders import ARTISTS, Picture, summary
from renders.artist import roster
from renders.kit import icons
from renders.kit.palette import PANEL
from tests.renders.scenes import ARTIST, NAMES, full_field, scene, words_written


def opened(file):
    return Image.open(BytesIO(file))


def test_every_game_has_an_artist():
    assert ARTISTS.keys() == GAMES.keys()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("viewer", [0, None], ids=["player", "spectator"])
def test_a_new_game_has_a_board_and_a_hand_for_anyone(game, viewer):
    view = Table.start(game, game.players[0], bytes(32)).view(viewer)
    artist = ARTISTS[game.name]
    for picture in (artist.board(view), artist.hand(view), artist.hand(view, names=NAMES)):
        assert opened(picture.encode()).format.lower() == picture.suffix
        assert picture.alt


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_new_game_has_no_fight_and_no_close_up_of_nowhere(game):
    view = Table.start(game, game.players[0], bytes(32)).view(None)
    assert ARTISTS[game.name].combat(view) is None
    assert ARTISTS[game.name].close_up(view, "Nowhere") is None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_icon_that_a_game_asks_for_is_shipped(game):
    wanted = ARTISTS[game.name].icons(game.content.shipped()) | summary.icons(game.guide)
    assert wanted - icons.shipped().keys() == set(), "run tools/build_icons.py"


@pytest.mark.parametrize("game", ["conquest", "adversaries"])
def test_a_hand_gives_a_long_reason_whole(game, monkeypatch):
    reason = "Need 1 more Essence and 12 more currency, and a minion of yours to wear it"
    *_, table = islice(Experiment(game, [Level.NORMAL] * 2, {}, [], seed=1).hand_offs(0), 4)
    view = table.view(0)
    blocked = view.model_copy(update={"hand": (replace(view.hand[0], obstacle=reason),)})
    written = words_written(monkeypatch)
    ARTISTS[game].hand(blocked)
    assert reason in " ".join(written)


def test_equal_views_give_equal_bytes():
    assert renders.board(scene(figures=full_field(2))) == renders.board(
        scene(figures=full_field(2))
    )


def test_threads_draw_what_one_thread_would():
    jobs = [
        (scene(figures=full_field(2)[index::3]), [f"Ана {index}", "山田"]) for index in range(4)
    ]
    with ThreadPoolExecutor(len(jobs)) as pool:
        together = list(pool.map(lambda job: renders.board(*job), jobs))
    assert together == [renders.board(*job) for job in jobs]


def test_drawing_on_a_picture_spoils_no_later_one():
    before = renders.board(scene())
    picture = ARTIST.board(scene())
    picture.image.paste("red", (0, 0, *picture.image.size))
    assert renders.board(scene()) == before


def test_encoding_keeps_the_colours_of_the_most_colourful_board():
    picture = ARTIST.board(scene(4, full_field(4)))
    file = picture.encode()
    error = ImageChops.difference(opened(file).convert("RGB"), picture.image)
    assert max(ImageStat.Stat(error).mean) < 2
    assert len(file) < 500_000


def test_encoding_tells_dark_neighbours_apart():
    image = ARTIST.board(scene()).image
    neighbour = (PANEL.red - 7, PANEL.green + 7, PANEL.blue - 7)
    image.paste(PANEL, (0, 0, 200, 200))
    image.paste(neighbour, (200, 0, 400, 200))
    sent = opened(Picture(image, "").encode()).convert("RGB")
    assert sent.getpixel((100, 100)) != sent.getpixel((300, 100))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_name_stops_a_board(game):
    view = Table.start(game, 2, bytes(32)).view(0)
    drawn = ARTISTS[game.name].board(view, ["Ali \ufdfd", "\ufdfd"])
    assert drawn.image == ARTISTS[game.name].board(view, ["Ali", "Player 2"]).image


def test_alt_text_is_cut_to_discords_limit():
    alt = Picture(Image.new("RGB", (1, 1)), "word " * 400).alt
    assert len(alt) == 1024
    assert alt.endswith("…")


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (None, ["Player 1", "Player 2"]),
        (["Ana"], ["Ana", "Player 2"]),
        (["Ana", "Bo", "Cy"], ["Ana", "Bo"]),
        ([" \u200b", "𓀀𓀁"], ["Player 1", "Player 2"]),
    ],
)
def test_a_seat_without_a_drawable_name_is_numbered(names, expected):
    assert roster(names, seats=2) == expected
