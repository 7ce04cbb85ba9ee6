"""A player's bar: who they are, their currency, their Resources and their Devices."""

from collections import Counter
from collections.abc import Sequence

from games.adversaries.cards import Resource
from games.adversaries.cards.card_set import RESOURCES
from games.adversaries.view import AdversariesView
from games.engine import Seat
from games.engine.state import seat_tag
from renders.adversaries import appearance, coins
from renders.adversaries.coins import COIN_STYLES
from renders.kit import badges, shapes
from renders.kit.bar import count_piles, ink_on, plate, vacancy
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import ORIGIN, Box, Point
from renders.kit.lettering import Style
from renders.kit.palette import BRASS, DAMAGE, MUTED, NIGHT, PANEL, RULE, TEXT, Colour, Pen
from renders.kit.sprites import Sprite, kept

WIDTH = 1168
FOLDED_HEIGHT = 74
"""Of a bar that is only its heading."""

_HEADING = Box(0, 0, WIDTH, FOLDED_HEIGHT)
_OPEN_HEIGHT = 174
_GAP = 12
_EMBLEM = Box.around(Point(44, 38), 52)
_TAG_AT = Point(80, 38)
_TAG = Style(Face.HEAVY, 30)
_NAME = Style(Face.DISPLAY, 36)
_NAME_LIFT = 11
_LEADER = Style(Face.BOLD, 19)
_LEADER_DROP = 20
_PILES_END = Point(1146, 38)

_LABEL = Style(Face.BOLD, 19, MUTED)
_LABEL_LEVEL = 94
_DIVIDERS = (Box(510, 86, 2, 74), Box(894, 86, 2, 74))

_PURSE = Box(20, 110, 484, 54)
_FEWEST_COLUMNS = 3
_NARROWEST_COLUMN = 118
"""In less, an amount goes on its coin and its income is left out."""
_COIN = 44
_AMOUNT = Style(Face.HEAVY, 50)
_AMOUNT_AT = 52
_AMOUNT_ROOM = 60
INCOME = Style(Face.BOLD, 24, MUTED)
_INCOME_GAP = 5
_INCOME_ROOM = 36
_NONE = MUTED.mixed(PANEL, 0.35)

_RESOURCES = Box(524, 110, 360, 54)
_DEVICES = Box(908, 110, 246, 54)
_DEVICE_NAME = Style(Face.BOLD, 23)
_CHIP = Box.around(ORIGIN, 52)
_CHIP_PITCH = 60
_CHIP_CORNER = 10
_CHIP_RIM = 2
_CHIP_DEPTH = 0.8
_CHIP_ICON = 0.74
_EXPENDED_FADE = 0.55
_COPIES = Style(Face.HEAVY, 17)
_COPIES_AT = Point(16, 18)


def height_of(view: AdversariesView, seat: Seat) -> float:
    return FOLDED_HEIGHT if view.players[seat].out else _OPEN_HEIGHT


def draw(view: AdversariesView, seat: Seat, name: str, height: float) -> Sprite:
    bar, player = _HEADING._replace(height=height), view.players[seat]
    canvas, livery = Canvas(bar, NIGHT), appearance.livery_of(view, seat)
    is_active, ink = view.active == seat and not view.result, ink_on(livery, player.out)
    canvas.stamp(
        plate(appearance.LIVERIES[seat], bar, _HEADING, is_active=is_active, is_out=player.out)
    )
    canvas.icon(livery.emblem, _EMBLEM, ink)
    if player.out:
        end = badges.tag(canvas, "CONCEDED", _PILES_END, _TAG, DAMAGE, Align.RIGHT).left - _GAP
    else:
        piles: dict[str, int | str] = {
            "KEYSTONES": f"{player.keystones}/{view.goal}",
            "HAND": player.hand,
            "DECK": player.deck,
            "DISCARD": len(view.board.camps[seat].discard),
        }
        end = count_piles(canvas, piles, _PILES_END, ink)
    if height > FOLDED_HEIGHT:
        _draw_purse(canvas, view, seat)
        _draw_resources(canvas, view, seat)
        _draw_devices(canvas, view, view.board.camps[seat].devices)
        for divider in _DIVIDERS:
            canvas.block(divider, RULE)

    tag = badges.tag(canvas, seat_tag(seat), _TAG_AT, _TAG, NIGHT, Align.LEFT)
    start, leader = tag.mid_right.moved(_GAP), view.cards[view.board.camps[seat].adversary]
    for words, style, down in (
        (name, _NAME, -_NAME_LIFT),
        (f"{leader.name}, {leader.type_line}", _LEADER, _LEADER_DROP),
    ):
        canvas.write(words, start.moved(down=down), style.coloured(ink), Align.LEFT, end - start.x)
    return canvas.sprite


def _label(canvas: Canvas, words: str, over: Box, colour: Colour = MUTED) -> None:
    at = Point(over.left, _LABEL_LEVEL)
    canvas.write(words, at, _LABEL.coloured(colour), Align.LEFT, over.width - _INCOME_GAP)


def _draw_purse(canvas: Canvas, view: AdversariesView, seat: Seat) -> None:
    purse, income = coins.purse_of(view, seat), view.players[seat].income
    columns = _PURSE.columns(max(len(purse), _FEWEST_COLUMNS))
    for column, (currency, amount) in zip(columns, purse.items(), strict=False):
        _label(canvas, currency.upper(), column, COIN_STYLES[currency].colour)
        middle = column.mid_left.moved(_COIN / 2)
        if column.width < _NARROWEST_COLUMN:
            canvas.stamp(coins.coin(currency, _COIN, amount), middle)
            continue
        canvas.stamp(coins.coin(currency, _COIN), middle)
        style, at = _AMOUNT.coloured(TEXT if amount else _NONE), column.mid_left.moved(_AMOUNT_AT)
        end = canvas.write(str(amount), at, style, Align.LEFT, _AMOUNT_ROOM).mid_right
        if income.get(currency) and not view.result and column.right - end.x >= _INCOME_ROOM:
            canvas.write(f"+{income[currency]}", end.moved(_INCOME_GAP), INCOME, Align.LEFT)


def _draw_resources(canvas: Canvas, view: AdversariesView, seat: Seat) -> None:
    _label(canvas, "RESOURCES", _RESOURCES)
    camp = view.board.camps[seat]
    places = _chips_along(_RESOURCES, max(len(camp.resources), RESOURCES))
    for at, holding in zip(places, camp.resources, strict=False):
        resource = view.cards.get(holding.card, Resource)
        colour = COIN_STYLES[resource.currency(camp.preference)].colour
        if holding.expended:
            faded = colour.mixed(PANEL, _EXPENDED_FADE)
            canvas.stamp(chip(appearance.icon_of(resource), faded).turned(), at)
        else:
            canvas.stamp(chip(appearance.icon_of(resource), colour), at)
    for at in places[len(camp.resources) :]:
        canvas.stamp(vacancy(_CHIP.width, _CHIP.height), at)


def _draw_devices(canvas: Canvas, view: AdversariesView, names: Sequence[str]) -> None:
    _label(canvas, "DEVICES", _DEVICES)
    devices = Counter(names)
    places = _chips_along(_DEVICES, max(len(devices), 1))
    for at, (name, copies) in zip(places, devices.items(), strict=False):
        canvas.stamp(chip(appearance.icon_of(view.cards[name]), BRASS), at)
        if copies > 1:
            badges.tag(canvas, f"×{copies}", at.moved(*_COPIES_AT), _COPIES, NIGHT)
    if not devices:
        canvas.stamp(vacancy(_CHIP.width, _CHIP.height), places[0])
    elif len(devices) == 1:
        rest = _DEVICES.cut_left(_CHIP.width + _GAP)[1]
        canvas.write(names[0], rest.mid_left, _DEVICE_NAME, Align.LEFT, rest.width)


def _chips_along(strip: Box, count: int) -> list[Point]:
    """Side by side, or fanned if there are too many."""
    pitch = min(_CHIP_PITCH, (strip.width - _CHIP.width) / max(count - 1, 1))
    return [strip.mid_left.moved(_CHIP.width / 2 + index * pitch) for index in range(count)]


@kept
def chip(icon: str, colour: Colour) -> Sprite:
    """A card too small for anything but its picture, to be put down at its centre."""
    canvas, paper = Canvas(_CHIP.inset(-_CHIP_RIM)), colour.mixed(NIGHT, _CHIP_DEPTH)
    canvas.fill(shapes.rounded(_CHIP, _CHIP_CORNER), paper, Pen(colour, _CHIP_RIM))
    canvas.icon(icon, _CHIP.scaled(_CHIP_ICON), colour)
    return canvas.sprite
