"""Where everything goes on the board: the Keystones in the middle, and the players to each side."""

from collections.abc import Container, Iterator, Mapping, Sequence
from itertools import count
from math import ceil

from games.adversaries.model.board import Place
from games.adversaries.view import AdversariesView
from games.engine import Seat
from games.engine.state import seat_tag
from renders.adversaries import player_bar
from renders.adversaries.arrow_routing import CLEARANCE, ArrowRoutes, Shelf
from renders.adversaries.minion import TILE
from renders.kit import masthead
from renders.kit.geometry import Box, Point

WIDTH = 1200
TABLE = Box(0, masthead.HEIGHT, WIDTH, 0).inset((WIDTH - player_bar.WIDTH) / 2, 0)

_ROW_WIDTH = TABLE.width - 2 * CLEARANCE
_WIDEST_GAP = 60
_EMPTY_MAT = 44
_BAR_GAP = 10
_BAND_MARGIN = 14

Footprints = Mapping[Place, Box]
"""The room that each piece takes, measured from the point at which it is put down."""


class Layout:
    """Odd seats sit above the Keystones and even seats below, each with its bar outermost."""

    def __init__(
        self, view: AdversariesView, armies: Sequence[Footprints], folded: Container[Seat] = ()
    ) -> None:
        """The bars of the `folded` seats are only their headings."""
        stones = dict.fromkeys(view.board.sites, TILE)
        self._footprints = stones | {place: box for army in armies for place, box in army.items()}
        seats = range(len(armies))
        north, south = seats[1::2][::-1], seats[::2]

        def bar(seat: Seat) -> Shelf:
            if seat in folded:
                return Shelf(player_bar.FOLDED_HEIGHT, bar=seat_tag(seat))
            return Shelf(player_bar.height_of(view, seat), bar=seat_tag(seat))

        shelves = [each for seat in north for each in (bar(seat), *_shelved(armies[seat]))]
        shelves += _shelved(stones)
        shelves += [each for seat in south for each in (*_shelved(armies[seat]), bar(seat))]
        self.routes = ArrowRoutes(shelves, view.attacks, TABLE)
        self.bars = {seat: self.routes.box_of(seat_tag(seat)) for seat in seats}

        rows = [self.routes.box_of(place) for place in stones]
        self.band = _across(rows[0].top - _BAND_MARGIN, rows[-1].bottom + _BAND_MARGIN)
        fences = sorted([self.band, *(box.inset(0, -_BAR_GAP) for box in self.bars.values())])
        between = zip([*north, *south], fences, fences[1:], strict=False)
        self.mats = {seat: _across(above.bottom, below.top) for seat, above, below in between}
        self.bottom = self.bars[south[-1]].bottom

    def origin_of(self, place: Place) -> Point:
        """Where to put a piece down."""
        footprint = self._footprints[place]
        return self.routes.box_of(place).corner.moved(-footprint.left, -footprint.top)


def _across(top: float, bottom: float) -> Box:
    return Box.between(TABLE.left, top, TABLE.right, bottom)


def _shelved(pieces: Footprints) -> list[Shelf]:
    """In order, on as few shelves as hold them, shared out as evenly as they can be."""
    if not pieces:
        return [Shelf(_EMPTY_MAT)]
    fewest = len(list(_wrapped(pieces, len(pieces))))
    attempts = (list(_wrapped(pieces, most)) for most in count(ceil(len(pieces) / fewest)))
    return [_shelf(row) for row in next(rows for rows in attempts if len(rows) == fewest)]


def _wrapped(pieces: Footprints, most: int) -> Iterator[Footprints]:
    row: dict[Place, Box] = {}
    for place, footprint in pieces.items():
        used = sum(each.width + CLEARANCE for each in row.values())
        if len(row) == most or used + footprint.width > _ROW_WIDTH:
            yield row
            row = {}
        row[place] = footprint
    yield row


def _shelf(row: Footprints) -> Shelf:
    """Centred, with the tiles level whatever they wear."""
    top, bottom = min(box.top for box in row.values()), max(box.bottom for box in row.values())
    filled, gaps = sum(box.width for box in row.values()), len(row) - 1
    gap = min((_ROW_WIDTH - filled) // max(gaps, 1), _WIDEST_GAP)
    shelf, left = Shelf(bottom - top), (WIDTH - filled - gap * gaps) // 2
    for place, footprint in row.items():
        shelf.pieces[place] = footprint._replace(left=left).moved(down=-top)
        left += footprint.width + gap
    return shelf
