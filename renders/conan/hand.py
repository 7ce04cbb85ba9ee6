"""What one player alone may see: their cards and face-down tokens, with their table cards."""

from collections import Counter
from math import ceil
from typing import NamedTuple

from PIL.Image import Image

from games.conan.view import ConanView
from renders.artist import nothing_held
from renders.conan import card
from renders.conan.appearance import BRONZE, GOLD, INK, IVORY, MUTED, NIGHT, livery_of
from renders.conan.pieces import tokens
from renders.kit import badges, shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box
from renders.kit.lettering import Style
from renders.kit.palette import Pen

_COLUMNS, _CROWDED_COLUMNS = 3, 4
_CROWD = 12
_GAP = 16
_ROW_GAP = 30
_HEADER = 112
_CREST = 76
_TITLE = Style(Face.DISPLAY, 54, GOLD)
_PURSE = Style(Face.BOLD, 34, IVORY)
_NOTE = Style(Face.HEAVY, 25, INK)
_NOTE_RIM = Pen(NIGHT, 3)
_EDGE = 4
_RADIUS = 18
_DIMMING = 0.45
_TOKEN_ROW = 150
_TOKEN, _TOKEN_PITCH = 104, 124
_CAPTION = Style(Face.BOLD, 34, MUTED)
_EXHAUSTED = "exhausted"


class Pile(NamedTuple):
    """Copies of one card that lie in the same way."""

    name: str
    copies: int
    state: str

    @property
    def note(self) -> str:
        return ", ".join(filter(None, [f"×{self.copies}" if self.copies > 1 else "", self.state]))


def piles_in(view: ConanView) -> list[Pile]:
    if view.viewer is None:
        return []
    hand, realm = view.hand, view.own
    committed = Counter(hand.committed)
    bid = Counter([hand.offer.card] if hand.offer and hand.offer.card else [])
    states = {
        "committed": committed,
        "bid": bid,
        "": Counter(hand.cards) - (committed - Counter(realm.ready)) - bid,
        "ready": Counter(realm.ready) - committed,
        _EXHAUSTED: Counter(realm.exhausted),
    }
    return [Pile(*pile, state) for state, cards in states.items() for pile in cards.items()]


def secret_tokens(view: ConanView) -> dict[str, tuple[str, ...]]:
    """Under their captions, leaving out a caption that has none."""
    hand = view.hand
    groups = {"Face down": hand.tokens, "To keep or trade": (hand.bonus,) if hand.bonus else ()}
    return {caption: names for caption, names in groups.items() if names}


def draw(view: ConanView) -> Image:
    piles, groups = piles_in(view), secret_tokens(view)
    columns = _CROWDED_COLUMNS if len(piles) > _CROWD else _COLUMNS
    across, down = card.SHAPE.width + _GAP, card.SHAPE.height + _ROW_GAP
    table_height = ceil(len(piles) / columns) * down + _GAP if piles else _TOKEN_ROW
    height = _HEADER + table_height + len(groups) * _TOKEN_ROW
    canvas = Canvas(Box(0, 0, columns * across + _GAP, height), NIGHT)
    header, rest = canvas.box.cut_top(_HEADER)
    table, rest = rest.cut_top(table_height)
    _draw_header(canvas, header, view)
    if not piles:
        canvas.write(nothing_held(view), table.centre, _CAPTION)
    for index, pile in enumerate(piles):
        row, column = divmod(index, columns)
        place = card.SHAPE.moved(_GAP + column * across, table.top + _GAP + row * down)
        _draw_pile(canvas, place, view, pile)
    for caption, names in groups.items():
        strip, rest = rest.cut_top(_TOKEN_ROW)
        _draw_tokens(canvas, strip.inset(_GAP, 0), view, caption, names)
    return canvas.image


def _draw_header(canvas: Canvas, header: Box, view: ConanView) -> None:
    edge, line = header.cut_bottom(_EDGE)
    canvas.block(edge, BRONZE)
    line = line.inset(_GAP, 0)
    if view.viewer is None:
        canvas.write("Age of Conan", line.mid_left, _TITLE, Align.LEFT)
        return
    realm, crest = view.own, Align.LEFT.place(line.mid_left, _CREST, _CREST)
    livery_of(view.board, view.seat).crest(canvas, crest)
    purse = f"{realm.gold} gold · {realm.sorcery} sorcery"
    room = canvas.write(purse, line.mid_right, _PURSE, Align.RIGHT).left - crest.right - 2 * _GAP
    canvas.write(realm.home, crest.mid_right.moved(_GAP), _TITLE, Align.LEFT, room)


def _draw_pile(canvas: Canvas, box: Box, view: ConanView, pile: Pile) -> None:
    canvas.stamp(card.face(view.board.box, pile.name), box.corner)
    is_spent = pile.state == _EXHAUSTED
    if is_spent:
        canvas.veil(shapes.rounded(box, _RADIUS), NIGHT, _DIMMING)
    if pile.note:
        colour, foot = MUTED if is_spent else GOLD, box.at(0.5, 1).moved(down=_EDGE)
        badges.tag(canvas, pile.note.upper(), foot, _NOTE, colour, rim=_NOTE_RIM)


def _draw_tokens(
    canvas: Canvas, strip: Box, view: ConanView, caption: str, names: tuple[str, ...]
) -> None:
    written = canvas.write(caption, strip.mid_left, _CAPTION, Align.LEFT)
    _caption, room = strip.cut_left(written.width + _GAP)
    row, _rest = room.cut_left(min(room.width, len(names) * _TOKEN_PITCH))
    for name, cell in zip(names, row.columns(len(names)), strict=True):
        place = Box.around(cell.centre, round(cell.width * _TOKEN / _TOKEN_PITCH))
        tokens.adventure(canvas, place, view.board.box.tokens[name])
