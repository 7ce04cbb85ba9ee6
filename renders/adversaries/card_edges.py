"""The four edges of a minion's card, each with the part that it can give to another."""

from collections.abc import Collection

from games.adversaries.cards import Cost, MinionCard, Part, Slot
from games.adversaries.cards.minions import ARMS
from renders.adversaries import appearance, coins
from renders.kit import shapes
from renders.kit.canvas import Align, Canvas
from renders.kit.fonts import Face
from renders.kit.geometry import Box, Path, Point
from renders.kit.lettering import Style
from renders.kit.palette import MUTED, NIGHT, Colour, Pen

_MITRE = 1.5
_MITRE_DEPTH = 0.45
_DIMMING = 0.45
_LABEL = Style(Face.HEAVY, 21)
_ARM_LABEL = Style(Face.HEAVY, 16)
_ABSENT = Style(Face.BOLD, 19, MUTED)
_STRENGTH = Style(Face.HEAVY, 40)
_ARM_STRENGTH = Style(Face.HEAVY, 36)
_ARM_MARGIN = 4
_COIN = 44
_COIN_PITCH = 46
_GAP = 12

_ARM_LABEL_DROP = 100
_ARM_LABEL_LEADING = 18
_ARM_COIN_DROP = 156
_ARM_STRENGTH_DROP = 52
_LIMB = 38
_LIMB_AT = (0.5, 0.8)
_LIMB_DEPTH = 0.4


def draw(
    canvas: Canvas,
    card: MinionCard,
    outer: Box,
    inner: Box,
    discount: int,
    dimmed: Collection[Slot],
) -> None:
    """Fill the margin between two boxes."""
    colour = coins.colour_of(card)
    mitres = list(zip(shapes.rectangle(outer), shapes.rectangle(inner), strict=True))
    for slot, strip in _strips(outer, inner).items():
        if part := card.parts.get(slot):
            draw_part = _draw_arm if slot in ARMS else _draw_end
            draw_part(canvas, strip, slot, part, part.cost.less(discount), colour)
        elif slot in ARMS:
            _label_arm(canvas, strip, "NO", MUTED)
        else:
            canvas.write(f"NO {slot.upper()}", strip.centre, _ABSENT)
        if slot in dimmed:
            canvas.veil(_trapezium(slot, outer, inner), NIGHT, _DIMMING)
    for mitre in mitres:
        canvas.trace([mitre], Pen(colour.mixed(NIGHT, _MITRE_DEPTH), _MITRE))


def _strips(outer: Box, inner: Box) -> dict[Slot, Box]:
    return {
        Slot.HEAD: Box.between(inner.left, outer.top, inner.right, inner.top),
        Slot.RIGHT: Box.between(inner.right, inner.top, outer.right, inner.bottom),
        Slot.LEGS: Box.between(inner.left, inner.bottom, inner.right, outer.bottom),
        Slot.LEFT: Box.between(outer.left, inner.top, inner.left, inner.bottom),
    }


def _trapezium(slot: Slot, outer: Box, inner: Box) -> Path:
    """An edge, out to its mitres."""
    side = list(_strips(outer, inner)).index(slot)
    far, near = (shapes.closed(shapes.rectangle(box))[side : side + 2] for box in (outer, inner))
    return [*far, *reversed(near)]


def _draw_end(
    canvas: Canvas, strip: Box, slot: Slot, part: Part, cost: Cost, colour: Colour
) -> None:
    label, strength = slot.upper(), f"{part.strength:+d}"
    price = len(coins.terms_of(cost)) * _COIN_PITCH
    width = _LABEL.width_of(label) + price + _STRENGTH.width_of(strength) + 2 * _GAP
    end = canvas.write(label, strip.centre.moved(-width / 2), _LABEL.coloured(colour), Align.LEFT)
    first = Align.LEFT.place(end.mid_right.moved(_GAP), _COIN, _COIN)
    last = coins.price(canvas, cost, first, Point(_COIN_PITCH, 0))
    canvas.write(strength, last.mid_right.moved(_GAP), _STRENGTH, Align.LEFT)


def _draw_arm(
    canvas: Canvas, strip: Box, slot: Slot, part: Part, cost: Cost, colour: Colour
) -> None:
    _label_arm(canvas, strip, slot.upper(), colour)
    first = Box.around(strip.at(0.5, 0).moved(down=_ARM_COIN_DROP), _COIN)
    at = coins.price(canvas, cost, first, Point(0, _COIN_PITCH)).centre
    strength, room = f"{part.strength:+d}", strip.width - 2 * _ARM_MARGIN
    canvas.write(strength, at.moved(down=_ARM_STRENGTH_DROP), _ARM_STRENGTH, room=room)
    limb = Box.around(strip.at(*_LIMB_AT), _LIMB)
    canvas.icon(appearance.Symbol.ARM, limb, colour.mixed(NIGHT, _LIMB_DEPTH))


def _label_arm(canvas: Canvas, strip: Box, which: str, colour: Colour) -> None:
    at, style = strip.at(0.5, 0).moved(down=_ARM_LABEL_DROP), _ARM_LABEL.coloured(colour)
    canvas.write(which, at, style, room=strip.width - 2 * _ARM_MARGIN)
    canvas.write("ARM", at.moved(down=_ARM_LABEL_LEADING), style)
