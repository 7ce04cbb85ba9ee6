"""The row of objectives under the map, each with the seals of whoever meets it now."""

from games.conan.components import Objective
from games.conan.model.board import Board
from games.conan.model.objectives import achievers
from renders.conan.appearance import BRONZE, GOLD, INK, NIGHT, PARCHMENT, STONE, livery_of
from renders.conan.pieces import tokens
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.livery import Livery
from renders.kit.palette import Pen
from renders.kit.sprites import Sprite, kept

HEIGHT = 96

_GUTTER = 6
_PADDING = 10
_RADIUS = 12
_RIM = Pen(BRONZE, 2)
_NAME_LINE, _GOAL_LINE = 0.22, 0.76
_NAME = Style(Face.BOLD, 19, STONE)
_GOAL = Style(Face.HEAVY, 26, INK)
_SEAL = 32
_SEAL_PITCH = 34


def draw(canvas: Canvas, row: Box, board: Board) -> None:
    if board.objectives:
        for name, cell in zip(board.objectives, row.columns(len(board.objectives)), strict=True):
            met_by = tuple(livery_of(board, seat) for seat in achievers(board, name))
            canvas.stamp(
                _objective_box(board.box.objectives[name], met_by, int(cell.width)), cell.corner
            )


@kept
def _objective_box(objective: Objective, met_by: tuple[Livery, ...], length: int) -> Sprite:
    canvas = Canvas(Box(0, 0, length, HEIGHT), NIGHT)
    box = canvas.box.inset(_GUTTER)
    inside = box.inset(_PADDING)
    canvas.fill(shapes.rounded(box, _RADIUS), PARCHMENT, _RIM)
    prize, _ = inside.cut_left(inside.height)
    canvas.fill(shapes.rounded(prize, _PADDING), NIGHT)
    badges.numeral(canvas, f"+{objective.points}", prize, GOLD)

    _prize, words = inside.cut_left(prize.width + _PADDING)
    end = words.at(1, _NAME_LINE)
    for livery in reversed(met_by):
        tokens.seal(canvas, Align.RIGHT.place(end, _SEAL, _SEAL), livery)
        end = end.moved(-_SEAL_PITCH)
    name = objective.name.upper()
    canvas.write(name, words.at(0, _NAME_LINE), _NAME, Align.LEFT, end.x - words.left)
    width = min(_GOAL.width_of(objective.goal), words.width)
    canvas.squeeze(objective.goal, words.at(0, _GOAL_LINE).moved(width / 2), _GOAL, width)
    return canvas.sprite
