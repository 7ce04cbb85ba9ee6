"""The liveries, border colours and icons that CONQUEST's pictures share."""

from enum import StrEnum

from games.conquest.cards import Advisor, AnyCard, BlackOp, Category, Keyword, Military
from renders.kit import icons, shapes, textures
from renders.kit.livery import GRAPHITE, IVORY, ROSE, Livery
from renders.kit.palette import SILVER, TEXT, Colour

PINE = Livery(
    emblem="wolf-head",
    cut=shapes.chamfered,
    pattern=textures.stripes,
    fill=Colour.of("#145C54"),
    ink=TEXT,
    glow=Colour.of("#23786E"),
    shade=Colour.of("#0C423C"),
    accent=Colour.of("#8FD3C8"),
    ground=Colour.of("#12302F"),
)
LIVERIES = (IVORY, PINE, ROSE, GRAPHITE)
"""By seat. None is the colour of a theme."""

_THEMES = {
    "blue": Colour.of("#2F80F5"),
    "red": Colour.of("#F2484B"),
    "yellow": Colour.of("#FFD429"),
    "green": Colour.of("#5FCB2E"),
    "purple": Colour.of("#A866F5"),
}


class Symbol(StrEnum):
    CITIZEN = "person"
    CENTER = "village"
    SKULL = "death-skull"
    PLOT = "spy"
    ADVISOR = "public-speaker"
    COUNTER_STRIKE = "anticlockwise-rotation"


KEYWORD_ICONS = {
    Keyword.AIRDROP: "parachute",
    Keyword.AMBUSH: "wolf-trap",
    Keyword.BLAST: "bright-explosion",
    Keyword.CAMOUFLAGE: "sight-disabled",
    Keyword.CAPTURE: "grab",
    Keyword.GUARD: "checked-shield",
    Keyword.INFILTRATE: "dodging",
    Keyword.MINES: "land-mine",
    Keyword.ONE_SHOT: "unlit-bomb",
    Keyword.PIN: "pin",
    Keyword.PUSH: "push",
    Keyword.RESERVES: "recycle",
    Keyword.SWARM: "three-friends",
    Keyword.TRANSPORT: "truck",
}

_STAND_INS = {
    Category.INFANTRY: "lee-enfield",
    Category.VEHICLE: "battle-tank",
    Category.AIRCRAFT: "helicopter",
    Category.STRUCTURE: "barracks",
    Category.FORTIFICATION: "turret",
}

OWN_ICONS = (
    *(symbol.value for symbol in Symbol),
    *KEYWORD_ICONS.values(),
    *_STAND_INS.values(),
    *(livery.emblem for livery in LIVERIES),
)


def theme_colour(name: str) -> Colour:
    """A card set may add colours of its own, and those are drawn in silver."""
    return _THEMES.get(name, SILVER)


def border_of(card: AnyCard | None) -> Colour | None:
    return theme_colour(card.colour) if isinstance(card, Military | Advisor) else None


def icon_of(card: AnyCard) -> str:
    """A match keeps the cards it began with, and their icons may no longer be shipped."""
    if card.icon in icons.shipped():
        return card.icon
    match card:
        case Military():
            return _STAND_INS[card.unit.category]
        case Advisor():
            return Symbol.ADVISOR
        case BlackOp():
            return Symbol.PLOT
    return Symbol.CITIZEN
