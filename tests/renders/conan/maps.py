"""Finds what has changed between two maps."""

from PIL import Image, ImageChops

from renders import ARTISTS
from renders.conan.map import windows
from renders.conan.map.frame import bounds_of
from renders.conan.panels import header
from renders.kit.geometry import Box
from tests.games.conan.position import BOX

ARTIST = ARTISTS["conan"]


def sheet_of(view, picture=None):
    """A board's map, put back where it lies on the sheet."""
    window, sheet = windows.in_play(view.board), Image.new("RGB", BOX.sheet.size)
    shown = (0, header.HEIGHT, window.width, header.HEIGHT + window.height)
    sheet.paste((picture or ARTIST.board(view)).image.crop(shown), (0, window.top))
    return sheet


def change_between(one, other):
    """The box around what differs between two sheets."""
    found = ImageChops.difference(one, other).getbbox()
    return found and Box.between(*found)


def change_on_map(before, after):
    return change_between(sheet_of(before), sheet_of(after))


def lies_in(change, province):
    bounds = bounds_of(BOX.outlines[province])
    return Box.enclosing([change.corner, change.at(1, 1), bounds.corner, bounds.at(1, 1)]) == bounds
