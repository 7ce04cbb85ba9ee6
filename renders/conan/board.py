"""The board: all the map that is in play, between the adventure above and the kingdoms below."""

from collections.abc import Sequence
from io import BytesIO

from PIL.Image import Image

from games.conan.view import ConanView
from renders.conan.map import page, windows
from renders.conan.panels import header, kingdoms, legend, objectives
from renders.picture import Painting

_MARGIN = 10
_HEAVIEST = 1_000_000
"""In bytes, for phones on a bad connection."""
_LOWER_QUALITY = 78


class Map(Painting):
    """The most crowded maps give up a little quality to stay light."""

    def encode(self) -> bytes:
        if len(finest := super().encode()) < _HEAVIEST:
            return finest
        file = BytesIO()
        self.image.save(file, self.suffix, quality=_LOWER_QUALITY)
        return file.getvalue()


def draw(view: ConanView, names: Sequence[str]) -> Image:
    board, window = view.board, windows.in_play(view.board)
    goals_height = objectives.HEIGHT if board.objectives else 0
    key = legend.draw(board, window.width - 2 * _MARGIN)
    below = key.image.height + goals_height + kingdoms.height_for(view) + _MARGIN + page.EDGE
    canvas, top, foot = page.with_pieces(board, window, header.HEIGHT, below)
    header.draw(canvas, top, view, names)
    key_room, rest = foot.inset(_MARGIN, _MARGIN / 2).cut_top(key.image.height)
    goals, panels = rest.cut_top(goals_height)
    canvas.stamp(key, key_room.corner)
    objectives.draw(canvas, goals, board)
    kingdoms.draw(canvas, panels, view, names)
    return canvas.image
