"""Finds what has changed between two maps."""

from PIL import ImageChops

from renders import ARTISTS
from renders.conan.map.frame import bounds_of
from renders.conan.panels import header
from renders.kit.geometry import Box
from tests.games.conan.position import BOX

ARTIST = ARTISTS["conan"]


def change_between(one, other):
    """The box around what differs between two boards' maps, in the sheet's own measures."""
    width, height = BOX.sheet.size
    window = (0, header.HEIGHT, width, header.HEIGHT + height)
    found = ImageChops.difference(one.image.crop(window), other.image.crop(window)).getbbox()
    return found and Box.between(*found)


def change_on_map(before, after):
    return change_between(ARTIST.board(before), ARTIST.board(after))


def lies_in(change, province):
    bounds = bounds_of(BOX.outlines[province])
    return Box.enclosing([change.corner, change.at(1, 1), bounds.corner, bounds.at(1, 1)]) == bounds
