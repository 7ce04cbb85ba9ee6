"""The liveries, colours and icons that the pictures of Conquest: Adversaries share."""

from dataclasses import replace
from enum import StrEnum

from games.adversaries.cards import AnyCard, Trait
from games.adversaries.view import AdversariesView
from games.engine import Seat
from renders.kit import icons, shapes, textures
from renders.kit.canvas import Canvas
from renders.kit.geometry import Box
from renders.kit.livery import GRAPHITE, IVORY, ROSE, Livery
from renders.kit.palette import BRASS, INK, NIGHT, SILVER, TEXT, Colour, Pen

INTERCEPTION = Colour.of("#7CC4FF")
KEYLINE = Pen(NIGHT, 2)

_DISC_ICON = 0.72


class Symbol(StrEnum):
    SKULL = "death-skull"
    ARM = "biceps"
    DEVICE = "gears"


_PLUM = Livery(
    emblem="crowned-skull",
    cut=shapes.chamfered,
    pattern=textures.stripes,
    fill=Colour.of("#5C3486"),
    ink=TEXT,
    glow=Colour.of("#7748A8"),
    shade=Colour.of("#40225F"),
    accent=Colour.of("#C8A8F0"),
    ground=Colour.of("#2A1F3D"),
)
LIVERIES = (replace(IVORY, ground=Colour.of("#3A3D35")), _PLUM, ROSE, GRAPHITE)
"""By seat."""


TRAITS = {
    Trait.ARMOURED: "breastplate",
    Trait.CRUSHING: "fist",
    Trait.DEADLY: "plain-dagger",
    Trait.ELUSIVE: "wingfoot",
    Trait.FEARSOME: "fangs",
    Trait.PLUNDERING: "swap-bag",
    Trait.RECKLESS: "crossed-axes",
    Trait.ROOTED: "anchor",
    Trait.VEILED: "hood",
    Trait.VIGILANT: "semi-closed-eye",
}
_STAND_INS = {
    "adversary": "crowned-skull",
    "device": Symbol.DEVICE.value,
    "enhancer": "wolf-trap",
    "event": "burning-meteor",
    "keystone": "dolmen",
    "minion": "imp",
    "resource": "gold-mine",
}

OWN_ICONS = (
    *(symbol.value for symbol in Symbol),
    *TRAITS.values(),
    *_STAND_INS.values(),
)


def icon_of(card: AnyCard) -> str:
    """A match keeps the cards it began with, and their icons may no longer be shipped."""
    return card.icon if card.icon in icons.shipped() else _STAND_INS[card.type]


def livery_of(view: AdversariesView, seat: Seat) -> Livery:
    """A seat's livery, with its Adversary or Hero for an emblem."""
    return replace(LIVERIES[seat], emblem=icon_of(view.cards[view.board.camps[seat].adversary]))


def trait(canvas: Canvas, box: Box, icon: str) -> None:
    """Something that a minion is."""
    canvas.fill(shapes.circle(box), NIGHT, Pen(SILVER, KEYLINE.width))
    canvas.icon(icon, box.scaled(_DISC_ICON), TEXT)


def attachment(canvas: Canvas, box: Box, icon: str) -> None:
    """A Device on a minion, or an Enhancer on a Lair."""
    canvas.fill(shapes.circle(box), BRASS, KEYLINE)
    canvas.icon(icon, box.scaled(_DISC_ICON), INK)
