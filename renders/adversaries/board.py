"""The board: every player, minion and Keystone, in one picture."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PIL.Image import Image

from games.adversaries import Adversaries
from games.adversaries.model.board import Place
from games.adversaries.model.state import Phase
from games.adversaries.view import AdversariesView
from games.adversaries.view.preview import Forecast
from games.engine import Seat
from games.engine.state import seat_tag
from games.engine.wording import count
from renders.adversaries import attack_arrows, background, keystone, minion, player_bar
from renders.adversaries.appearance import LIVERIES, livery_of
from renders.adversaries.layout import WIDTH, Layout
from renders.adversaries.legend import Legend
from renders.adversaries.minion import GRAVE, Tile
from renders.artist import Places
from renders.kit.canvas import Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.masthead import Masthead
from renders.kit.palette import MUTED, NIGHT
from renders.kit.sprites import Sprite

_NO_MINIONS = Style(Face.BOLD, 36, MUTED)
_FOOT = 16


class Piece(NamedTuple):
    place: Place
    footprint: Box
    sprite: Sprite


def draw(view: AdversariesView, names: Sequence[str]) -> Image:
    everything = (*(seat_tag(each.seat) for each in view.players), *view.board.minions)
    legend = Legend(view)
    canvas = _draw_table(view, names, everything, legend.height)
    legend.draw(canvas)
    return canvas.image


def draw_part(view: AdversariesView, names: Sequence[str], places: Places) -> Image:
    """The Keystones, with the holdings of the seats and the minions that are among these places."""
    return _draw_table(view, names, places, _FOOT).image


def _draw_table(view: AdversariesView, names: Sequence[str], places: Places, foot: float) -> Canvas:
    battle, seats = view.battle, range(len(view.players))
    forecast = view.forecast(battle)
    armies = [list(_pieces_of(view, seat, places, forecast)) for seat in seats]
    footprints = [{each.place: each.footprint for each in army} for army in armies]
    folded = [seat for seat in seats if seat_tag(seat) not in places]
    layout = Layout(view, footprints, folded)

    canvas = Canvas(Box(0, 0, WIDTH, layout.bottom + foot), NIGHT)
    _draw_masthead(canvas, view, names)
    background.draw(canvas, layout)
    for seat, army in enumerate(armies):
        if not army:
            canvas.write(_left_out(view, seat), layout.mats[seat].centre, _NO_MINIONS)
    attack_arrows.draw(canvas, layout.routes, battle, forecast.outcome)
    for place in view.board.sites:
        canvas.stamp(keystone.draw(view, place), layout.origin_of(place))
    for seat, army in enumerate(armies):
        bar = layout.bars[seat]
        canvas.stamp(player_bar.draw(view, seat, names[seat], bar.height), bar.corner)
        for piece in army:
            canvas.stamp(piece.sprite, layout.origin_of(piece.place))
    return canvas


def _left_out(view: AdversariesView, seat: Seat) -> str:
    minions = len(view.board.minions_of(seat))
    return f"{count(minions, 'minion')}, on the whole board" if minions else "No minions"


def _pieces_of(
    view: AdversariesView, seat: Seat, shown: Places, forecast: Forecast
) -> Iterator[Piece]:
    """A player's minions by number, and then the graves of those lost in the latest combat."""
    places = (each.place for each in view.board.minions_of(seat) if each.place in shown)
    for place in sorted(places, key=lambda each: (len(each), each)):
        tile = Tile.of(view, forecast.battle, place, doomed=place in forecast.dead)
        yield Piece(place, tile.footprint, minion.standing(tile))
    for fallen in view.aftermath.fallen if view.aftermath else ():
        if fallen.seat == seat and seat_tag(seat) in shown:
            yield Piece(f"grave of {fallen}", GRAVE, minion.grave(fallen.card, LIVERIES[seat]))


def _draw_masthead(canvas: Canvas, view: AdversariesView, names: Sequence[str]) -> None:
    masthead = Masthead(canvas)
    masthead.counter("ROUND", view.round)
    if view.result:
        [winner] = view.result.winners
        masthead.note(Adversaries.endings[view.result.reason])
        masthead.title(names[winner], " wins", livery_of(view, winner))
        return
    # Acquisition and Deploy share a step, which leaves the title room for a name.
    phases = (min(view.phase, Phase.DEPLOY), Phase.COMBAT, Phase.RALLY)
    masthead.track([phase.label for phase in phases], view.phase.label)
    match view.waiting:
        case [defender] if defender != view.active:
            masthead.title(names[defender], " to intercept", livery_of(view, defender))
        case _:
            rest = " attacks" if view.joined else "’s turn"
            masthead.title(names[view.active], rest, livery_of(view, view.active))
