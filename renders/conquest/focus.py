"""Which part of a field of three or four nations a player's decision is about."""

from collections import Counter

from games.conquest.field import PLACES, Square
from games.conquest.view import ConquestView
from games.engine import Seat
from games.engine.state import seat_tag
from renders.artist import Actions, Places

_DUEL = 2


def places(view: ConquestView, actions: Actions) -> Places:
    """The viewer's seat and one rival's, and then the pieces in question on any other mat."""
    standing = [each.seat for each in view.nations if not each.defeated]
    if view.viewer not in standing or len(standing) <= _DUEL or view.result:
        return ()
    named = [value for action in actions for value in action.values if value in PLACES]
    named += [square for shot in view.declared for square in (shot.unit, shot.target)]
    own = [square for square, figure in view.figures.items() if figure.owner == view.viewer]
    rivals = [seat for seat in standing if seat != view.viewer]
    seats = (view.own.seat, _chief_rival(view, rivals, [*named, *own]))
    pieces = view.figures.keys() & {*named, *own}
    further_off = sorted(square for square in pieces if PLACES[square].nation not in seats)
    return (*map(seat_tag, seats), *further_off)


def _chief_rival(view: ConquestView, rivals: list[Seat], squares: list[Square]) -> Seat:
    """The one with most pieces among these squares, or most of the squares, or most units."""
    nations = Counter(PLACES[each].nation for each in squares if each in PLACES)
    occupied = Counter(PLACES[each].nation for each in squares if each in view.figures)
    armies = Counter(figure.owner for figure in view.figures.values())
    return max(rivals, key=lambda seat: (occupied[seat], nations[seat], armies[seat]))
