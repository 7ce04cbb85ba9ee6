"""Which rectangle of the sheet a board shows: all that is in play, or what a decision is about."""

from collections.abc import Iterable, Sequence

from games.conan.model.board import Board
from renders.conan.map import occupants, province_details
from renders.conan.map.frame import bounds_of, clamp
from renders.kit.geometry import Box

PART = Box(0, 0, 800, 720)
"""Three provinces each way, which is as many as can be read at a phone's width."""

_MARGIN = 12


def in_play(board: Board) -> Box:
    """The sheet's full width, from the highest to the lowest land that matters.

    Conan and emissaries may cross a region that is out of play, and the map then grows to them.
    """
    lands = (
        bounds_of(board.box.outlines[name]) if board.in_play(name) else details_of(board, name)
        for name in board.box.provinces
        if board.in_play(name) or occupants.everything(board, name)
    )
    land, (width, height) = _around(lands).inset(-_MARGIN), board.box.sheet.size
    return Box.between(0, round(max(land.top, 0)), width, round(min(land.bottom, height)))


def part(board: Board, provinces: Sequence[str]) -> Box:
    """Over the first province, and then over each of the others that still fits."""
    first, *others = (details_of(board, name) for name in provinces)
    for other in others:
        both = _around([first, other])
        if both.width <= PART.width and both.height <= PART.height:
            first = both
    window, limit = Box.around(first.centre, PART.width, PART.height), in_play(board)
    left = clamp(window.left, limit.left, limit.right - PART.width)
    top = clamp(window.top, limit.top, limit.bottom - PART.height)
    return PART.moved(round(left), round(top))


def shows(window: Box, board: Board, province: str) -> bool:
    """Whether its name, its track and all that may stand in it are in the window."""
    details = details_of(board, province).inset(_MARGIN)
    return _around([window, details]) == window


def details_of(board: Board, province: str) -> Box:
    outline = board.box.outlines[province]
    return province_details.extent(board[province], outline.label_width).moved(*outline.anchor)


def _around(boxes: Iterable[Box]) -> Box:
    return Box.enclosing([corner for box in boxes for corner in (box.corner, box.at(1, 1))])
