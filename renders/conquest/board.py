"""The board: the field and every nation, in one picture."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from games.conquest import Conquest
from games.conquest.field import PLACES, Square
from games.conquest.model.state import Figure, Phase
from games.conquest.view import ConquestView
from renders.conquest import background, legend, nation_bar, tile
from renders.conquest.appearance import LIVERIES
from renders.conquest.board_arrows import BoardArrows
from renders.conquest.combat_results import casualties
from renders.conquest.layout import Layout
from renders.conquest.tile import Tile
from renders.kit.canvas import Canvas
from renders.kit.masthead import Masthead
from renders.kit.palette import NIGHT


def draw(view: ConquestView, names: Sequence[str]) -> Image:
    layout = Layout.of(view, {each.seat: nation_bar.height_of(view, each) for each in view.nations})
    fallen = {each.square: each for each in casualties(view.marks) if each.square in layout.squares}
    arrows = BoardArrows(view, layout, taken={*view.figures, *fallen})

    canvas = Canvas(layout.page, NIGHT)
    _draw_masthead(canvas, view, names)
    words = ["" if arrows.run_along(front) else _front_words(view) for front in layout.fronts]
    background.draw(canvas, layout, words)
    for nation, name in zip(view.nations, names, strict=True):
        canvas.stamp(nation_bar.draw(view, nation, name), layout.bars[nation.seat].corner)
    canvas.stamp(legend.draw(layout.legend, attacks_are_pending=bool(view.declared)))
    for strip, keywords in layout.glossary:
        canvas.stamp(legend.explain(strip, keywords))
    _draw_graves(canvas, view, layout, fallen)
    arrows.draw_under_tiles(canvas)
    _draw_figures(canvas, view, layout, fallen)
    arrows.draw_over_tiles(canvas)
    return canvas.image


def _draw_masthead(canvas: Canvas, view: ConquestView, names: Sequence[str]) -> None:
    masthead = Masthead(canvas)
    masthead.counter("ROUND", view.round)
    if view.result:
        [winner] = view.result.winners
        masthead.note(Conquest.endings[view.result.reason])
        masthead.title(names[winner], " wins", LIVERIES[winner])
    else:
        masthead.track([phase.label for phase in Phase], view.phase.label)
        masthead.title(names[view.active], "’s turn", LIVERIES[view.active])


def _front_words(view: ConquestView) -> str:
    if view.borders_closed:
        return f"BORDERS CLOSED UNTIL ROUND {view.options.house.closed_rounds + 1}"
    return "FRONT LINE" if len(view.nations) == 2 else "ALL FRONTS TOUCH"


def _draw_graves(
    canvas: Canvas, view: ConquestView, layout: Layout, fallen: Mapping[Square, Figure]
) -> None:
    for square in fallen.keys() - view.figures.keys():
        grave = tile.grave(fallen[square].name, LIVERIES[fallen[square].owner], square)
        canvas.stamp(grave, layout.squares[square].corner)


def _draw_figures(
    canvas: Canvas, view: ConquestView, layout: Layout, fallen: Mapping[Square, Figure]
) -> None:
    for square, figure in view.figures.items():
        place = layout.squares[square]
        canvas.stamp(tile.standing(Tile.of(figure, view.cards)), place.corner)
        canvas.stamp(tile.square_tab(square, PLACES[square].nation != figure.owner), place.corner)
        if square in fallen:
            tile.mark_loss(canvas, place)
