"""The board: the field and every nation, in one picture."""

from collections.abc import Mapping, Sequence

from PIL.Image import Image

from games.conquest import Conquest
from games.conquest.field import PLACES, Square, territory
from games.conquest.model.state import Figure, Phase
from games.conquest.view import ConquestView
from games.engine import Seat
from games.engine.state import seat_tag
from games.engine.wording import count
from renders.artist import Places
from renders.conquest import background, legend, nation_bar, tile
from renders.conquest.appearance import LIVERIES
from renders.conquest.board_arrows import BoardArrows
from renders.conquest.combat_results import casualties
from renders.conquest.layout import Layout
from renders.conquest.tile import Tile
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import MUTED, NIGHT

_LEFT_OUT = Style(Face.BOLD, 36, MUTED)


def draw(view: ConquestView, names: Sequence[str]) -> Image:
    layout = Layout.of(view, {each.seat: nation_bar.height_of(view, each) for each in view.nations})
    canvas = _draw_field(view, names, layout)
    canvas.stamp(legend.draw(layout.legend, attacks_are_pending=bool(view.declared)))
    for strip, keywords in layout.glossary:
        canvas.stamp(legend.explain(strip, keywords))
    return canvas.image


def draw_part(view: ConquestView, names: Sequence[str], places: Places) -> Image:
    """The mats of the seats among these places, and the pieces on the squares among them."""
    landed = {each.seat for each in view.nations if seat_tag(each.seat) in places}
    heights = dict.fromkeys(range(len(view.nations)), nation_bar.FOLDED_HEIGHT)
    heights |= {seat: nation_bar.height_of(view, view.nations[seat]) for seat in landed}
    outliers = [place for place in places if place in view.figures]
    layout = Layout.of_part(view, heights, landed, outliers)
    canvas = _draw_field(view, names, layout)
    for seat, line in layout.left_out.items():
        canvas.write(_left_out(view, seat, outliers), line.centre, _LEFT_OUT)
    return canvas.image


def _left_out(view: ConquestView, seat: Seat, shown: Sequence[Square]) -> str:
    pieces = view.figures.keys() & territory(seat)
    if more := len(pieces - set(shown)):
        return f"{count(more, 'more piece')} here, on the whole board"
    return "Nothing else stands here" if pieces else "Nothing stands here"


def _draw_field(view: ConquestView, names: Sequence[str], layout: Layout) -> Canvas:
    fallen = {each.square: each for each in casualties(view.marks) if each.square in layout.squares}
    arrows = BoardArrows(view, layout, taken=layout.squares.keys() & {*view.figures, *fallen})

    canvas = Canvas(layout.page, NIGHT)
    _draw_masthead(canvas, view, names)
    words = ["" if arrows.run_along(front) else _front_words(view) for front in layout.fronts]
    background.draw(canvas, layout, words)
    for nation, name in zip(view.nations, names, strict=True):
        bar = layout.bars[nation.seat]
        canvas.stamp(nation_bar.draw(view, nation, name, bar.height), bar.corner)
    _draw_graves(canvas, view, layout, fallen)
    arrows.draw_under_tiles(canvas)
    _draw_figures(canvas, view, layout, fallen)
    arrows.draw_over_tiles(canvas)
    return canvas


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
        return f"BORDERS CLOSED UNTIL ROUND {view.house.closed_rounds + 1}"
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
    for square, place in (layout.squares | layout.outliers).items():
        if not (figure := view.figures.get(square)):
            continue
        canvas.stamp(tile.standing(Tile.of(figure, view.cards)), place.corner)
        canvas.stamp(tile.square_tab(square, PLACES[square].nation != figure.owner), place.corner)
        if square in fallen:
            tile.mark_loss(canvas, place)
