"""The map of a game in progress, set into a page."""

from games.conan.model.board import Board
from renders.conan.appearance import BRONZE, NIGHT
from renders.conan.map import background, province_colours, province_details, windows
from renders.conan.map.frame import Frame, overlap
from renders.conan.map.province_details import ProvinceDetails
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box

EDGE = 5


def draw(frame: Frame, board: Board, above: float, below: float) -> tuple[Canvas, Box, Box]:
    """A canvas with the map coloured in and nothing standing on it, and its two empty strips."""
    canvas = _coloured_map(frame, board, frame.page, above, below)
    return canvas, *_clear_strips(canvas, frame.page)


def with_pieces(board: Board, window: Box, above: float, below: float) -> tuple[Canvas, Box, Box]:
    """The same for a window on the whole map, with each province's details.

    Every window is put together from the same kept sprites, so a new one costs no more.
    """
    frame = Frame.whole(board.box)
    canvas = _coloured_map(frame, board, window, above, below)
    for name in board.box.provinces:
        is_in_view = overlap(windows.details_of(board, name), window)
        if is_in_view and (board.in_play(name) or windows.shows(window, board, name)):
            canvas.stamp(province_details.draw(ProvinceDetails.of(board, name)), frame.anchor(name))
    return canvas, *_clear_strips(canvas, window)


def _coloured_map(frame: Frame, board: Board, window: Box, above: float, below: float) -> Canvas:
    page = Box.between(window.left, window.top - above, window.right, window.bottom + below)
    canvas = Canvas(page, NIGHT)
    canvas.stamp(background.draw(frame))
    province_colours.draw(canvas, frame, board, frame.provinces(window))
    return canvas


def _clear_strips(canvas: Canvas, window: Box) -> tuple[Box, Box]:
    """The map runs on past its window. Returns the room above it and below it."""
    header, rest = canvas.box.cut_top(window.top - canvas.box.top)
    _map, footer = rest.cut_top(window.height)
    top_edge, header_room = header.cut_bottom(EDGE)
    foot_edge, footer_room = footer.cut_top(EDGE)
    for strip, edge in ((header_room, top_edge), (footer_room, foot_edge)):
        canvas.block(strip, NIGHT)
        canvas.block(edge, BRONZE)
    return header_room, footer_room
