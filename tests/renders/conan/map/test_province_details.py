from dataclasses import replace
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageDraw

from renders.conan.map import province_details
from renders.conan.map.province_details import ProvinceDetails
from renders.conan.pieces.figures import Figure
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from tests.games.conan.position import BOX
from tests.renders.conan.crowds import VILLAINS, crowded

ROOM = Box(-200, -150, 400, 300)
LAIRS = [foe.province for foe in (*VILLAINS.values(), *BOX.creatures.values())]


def solid(sprite, at=(0, 0)):
    """Where a sprite hides what is under it. A shadow does not."""
    alpha, mask = sprite.image.getchannel("A"), Image.new("L", (ROOM.width, ROOM.height))
    corner = (at[0] + sprite.left - ROOM.left, at[1] + sprite.top - ROOM.top)
    mask.paste(alpha.point([0] * 200 + [255] * 56), corner)
    return mask


def meet(one, other):
    return ImageChops.darker(one, other).getbbox() is not None


def pieces_of(crowd, monkeypatch):
    """The ground that each figure in a province covers, and its centre."""
    pieces, put = [], Figure.put

    def put_apart(figure, _canvas, left, height):
        layer = Canvas(ROOM)
        place = put(figure, layer, left, height)
        pieces.append((solid(layer.sprite), place.centre))
        return place

    with monkeypatch.context() as patch:
        patch.setattr(Figure, "put", put_apart)
        province_details.draw.__wrapped__(crowd)
    return pieces


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("province", [*LAIRS, "Aquilonia", "Turan"])
def test_in_the_worst_crowd_no_piece_hides_another_or_the_name(province, players, monkeypatch):
    crowd = ProvinceDetails.of(crowded(province, players).board, province)
    pieces = [ground for ground, _centre in pieces_of(crowd, monkeypatch)]
    assert len(pieces) == len(crowd.upper_row + crowd.building_row + crowd.forces) > 8
    with monkeypatch.context() as patch:
        patch.setattr(Figure, "put", lambda _figure, _canvas, left, _height: Box.around(left, 0))
        name_and_track = solid(province_details.draw.__wrapped__(crowd))
    assert not any(meet(*pair) for pair in combinations([name_and_track, *pieces], 2))


def test_every_crowd_stands_on_its_own_land_and_clear_of_its_neighbours(monkeypatch):
    crowds = {name: ProvinceDetails.of(crowded(name, 4).board, name) for name in BOX.provinces}
    for name, crowd in crowds.items():
        outline, land = BOX.outlines[name], Image.new("1", BOX.sheet.size)
        ImageDraw.Draw(land).polygon(outline.polygon, 1)
        for _ground, centre in pieces_of(crowd, monkeypatch):
            assert land.getpixel(centre.moved(*outline.anchor)), name
        (x, y), own = outline.anchor, solid(province_details.draw(crowd))
        for other in BOX.provinces[name].adjacent:
            across, down = BOX.outlines[other].anchor
            theirs = solid(province_details.draw(crowds[other]), (across - x, down - y))
            assert not meet(own, theirs), (name, other)


def test_a_figure_gives_up_its_name_before_its_size():
    crowd = ProvinceDetails.of(crowded("Zingara", 2).board, "Zingara")

    def look(number, *, named):
        row = tuple(each if named else each.compact for each in crowd.upper_row[:number])
        return province_details.draw(replace(crowd, upper_row=row))

    assert look(1, named=True) != look(1, named=False)
    assert look(3, named=True) == look(3, named=False)
