import tomllib
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from renders import Picture
from renders.kit import dice, icons, shapes, stencils, textures
from renders.kit.canvas import Canvas
from renders.kit.fonts import ASSETS, Face
from renders.kit.geometry import Box, Point, length_of, paces, shortened
from renders.kit.palette import ATTACK, NIGHT, TEXT, Pen

SHEET = Box(0, 0, 100, 100)
ELBOW = [Point(0, 0), Point(30, 0), Point(30, 10)]


def test_a_shape_has_smooth_edges():
    canvas = Canvas(SHEET, NIGHT)
    canvas.fill(shapes.circle(SHEET.inset(10)), TEXT)
    assert canvas.image.getpixel((50, 50)) == TEXT
    assert canvas.image.getpixel((12, 12)) == NIGHT
    assert len(canvas.image.getcolors()) > 8


def test_drawing_inside_a_shape_stays_inside_it():
    canvas = Canvas(SHEET, NIGHT)
    with canvas.inside(shapes.diamond(SHEET.inset(10))) as window:
        window.block(SHEET, ATTACK)
    assert canvas.image.getpixel((50, 50)) == ATTACK
    assert canvas.image.getpixel((20, 20)) == NIGHT


def test_a_zoomed_canvas_draws_the_same_thing_larger():
    canvas = Canvas(SHEET, zoom=2)
    canvas.fill(shapes.rectangle(Box(10, 20, 30, 40)), TEXT)
    assert canvas.image.getbbox() == pytest.approx((20, 40, 80, 120), abs=1)


def test_a_sprite_is_put_down_by_its_origin():
    small, large = Canvas(Box(-5, -5, 10, 10), TEXT), Canvas(SHEET)
    large.stamp(small.sprite, Point(50, 30))
    assert large.image.getbbox() == (45, 25, 55, 35)


def test_a_shortened_path_can_lose_a_whole_leg():
    assert shortened(ELBOW, 15) == [Point(0, 0), Point(25, 0)]
    assert length_of(shortened(ELBOW, 4)) == 36


def test_paces_carry_on_round_a_corner():
    assert list(paces(ELBOW, 18)) == [Point(0, 0), Point(18, 0), Point(30, 6)]


@pytest.mark.parametrize("count", [1, 2, 5, 10, 17, 40])
def test_dice_stay_in_their_tray_without_touching(count):
    tray = Box(10, 10, 226, 200)
    places = dice.places(count, tray)
    assert len(places) == count
    assert Box.enclosing([*shapes.rectangle(tray), *(each.at(1, 1) for each in places)]) == tray
    assert Box.enclosing([*shapes.rectangle(tray), *(each.corner for each in places)]) == tray
    for one, other in combinations(places, 2):
        assert max(abs(one.left - other.left), abs(one.top - other.top)) >= one.width


def test_every_shipped_icon_has_its_own_picture_and_an_author():
    authors = tomllib.loads(icons.CREDITS.read_text("utf-8"))["authors"]
    pictures = {icons.stencil(name, 32, 32).image.tobytes() for name in icons.shipped()}
    assert len(pictures) == len(authors)
    assert all(map(any, pictures))
    assert all(authors.values())


@pytest.mark.parametrize("face", [face for face in Face if face is not Face.ICONS])
def test_every_font_ships_with_its_licence(face):
    licences = (ASSETS / "fonts" / "licences").iterdir()
    assert any((ASSETS / face).name.startswith(licence.stem) for licence in licences)


@pytest.mark.parametrize("background", [NIGHT, None])
@pytest.mark.parametrize("width", [0, 4], ids=["filled", "outlined"])
def test_a_large_panel_comes_out_as_if_its_whole_stencil_were_pressed(background, width):
    page = Box(-20, -20, 300, 200)
    edge = shapes.closed(shapes.rounded(page.inset(10.3), 18))
    stencil = stencils.cut([edge], 1, width)
    assert stencils.rim_and_core(stencil)
    quick, plain = Canvas(page, background), Canvas(page, background)
    if width:
        quick.trace([edge], Pen(TEXT, width))
    else:
        quick.fill(edge, TEXT)
    plain.press(stencil, TEXT)
    assert quick.image.tobytes() == plain.image.tobytes()


def test_a_shape_whose_edge_crosses_its_middle_has_no_core():
    assert stencils.rim_and_core(stencils.cut([shapes.diamond(Box(0, 0, 300, 300))], 1)) is None


def test_pressing_on_a_plain_ground_comes_out_as_blending_does():
    stencil = stencils.cut([shapes.circle(SHEET.inset(10))], 1, width=3)
    quick, plain = Canvas(SHEET, NIGHT), Canvas(SHEET, NIGHT)
    quick.press_on(stencil, ATTACK, NIGHT)
    plain.press(stencil, ATTACK)
    assert quick.image.tobytes() == plain.image.tobytes()


def test_a_heavy_picture_is_packed_tighter_and_loses_nothing(monkeypatch):
    page = Box(0, 0, 600, 600)
    canvas = Canvas(page, NIGHT)
    canvas.press(textures.contours(page, seed=1), TEXT)
    picture = Picture(canvas.image, "Hills.")
    quick = picture.encode()
    monkeypatch.setattr("renders.picture._HEAVY", len(quick))
    tight = picture.encode()
    assert len(tight) < len(quick)
    assert Image.open(BytesIO(tight)).tobytes() == Image.open(BytesIO(quick)).tobytes()
