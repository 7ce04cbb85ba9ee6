"""The map of a game in progress, set into a page."""

from games.conan.model.board import Board
from renders.conan.appearance import BRONZE, NIGHT
from renders.conan.map import background, province_colours
from renders.conan.map.frame import Frame
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box

EDGE = 5


def draw(frame: Frame, board: Board, above: float, below: float) -> tuple[Canvas, Box, Box]:
    """A canvas with the map coloured in and nothing standing on it, and its two empty strips."""
    window = frame.page
    header = Box(window.left, window.top - above, window.width, above)
    footer = Box(window.left, window.bottom, window.width, below)
    canvas = Canvas(Box.between(*header.corner, footer.right, footer.bottom), NIGHT)
    canvas.stamp(background.draw(frame))
    province_colours.draw(canvas, frame, board)
    top_edge, header_room = header.cut_bottom(EDGE)
    foot_edge, footer_room = footer.cut_top(EDGE)
    # A close-up's province colours run on past its window.
    for strip, edge in ((header_room, top_edge), (footer_room, foot_edge)):
        canvas.block(strip, NIGHT)
        canvas.block(edge, BRONZE)
    return canvas, header_room, footer_room
