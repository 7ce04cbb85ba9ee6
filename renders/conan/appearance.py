"""The colours, liveries and icons that Age of Conan's pictures share."""

from dataclasses import replace
from enum import StrEnum

from games.conan import components
from games.conan.components import Category, Marker, Region, Terrain
from games.conan.components.box import PLAYERS
from games.conan.model.board import Board
from games.engine import Seat
from renders.kit import icons, shapes, textures
from renders.kit.livery import Livery
from renders.kit.palette import Colour

INK = Colour.of("#33230F")
IVORY = Colour.of("#FBF3DD")
PARCHMENT = Colour.of("#EFDFB4")
GOLD = Colour.of("#EBC15A")
BRONZE = Colour.of("#B08A38")
BLOOD = Colour.of("#A3170F")
FIRE = Colour.of("#C8380F")
VIOLET = Colour.of("#B9A0F5")
STONE = Colour.of("#6E5E4A")
NIGHT = Colour.of("#1A140F")
PANEL = Colour.of("#2B221A")
RAISED = Colour.of("#3B3026")
RULE = Colour.of("#57462F")
MUTED = Colour.of("#B9AA8C")

LANDS = {
    Region.CENTRAL: Colour.of("#F5E5B4"),
    Region.NORTH: Colour.of("#DFE6E1"),
    Region.EAST: Colour.of("#EFCDAC"),
    Region.SOUTH: Colour.of("#D0D3A0"),
}

_TINT = 0.3
_ACCENT = 0.45


def _livery(emblem: str, pattern: textures.Pattern, fill: str, ground: str, ink: Colour) -> Livery:
    """`ground` is the colour of its provinces."""
    colour = Colour.of(fill)
    return Livery(
        emblem=emblem,
        cut=shapes.rounded,
        pattern=pattern,
        fill=colour,
        ink=ink,
        glow=colour.mixed(IVORY, _TINT),
        shade=colour.mixed(NIGHT, _TINT),
        accent=colour.mixed(IVORY, _ACCENT),
        ground=Colour.of(ground),
    )


_LIVERIES = (
    _livery("lion", textures.stripes, "#1F5BC4", "#1F5BC4", IVORY),
    _livery("horse-head", textures.dots, "#EE9A14", "#DE8100", INK),
    _livery("sand-snake", textures.zigzags, "#0B6648", "#0E7350", IVORY),
    _livery("wolf-head", textures.lattice, "#A43A86", "#A43A86", IVORY),
)
"""In the order in which kingdoms join a growing game."""
NEUTRAL = _livery("house", textures.plain, "#6E5E4A", "#6E5E4A", IVORY)


class Symbol(StrEnum):
    CONAN = "viking-helmet"
    GOAL = "flying-flag"
    RAIDERS = "flame"
    SAVAGE = "death-skull"
    WON = "check-mark"
    HOME = "crown"
    COINS = "two-coins"
    SORCERY = "crystal-ball"
    CROM = "crossed-axes"
    CARDS = "poker-hand"
    WAR = "crossed-swords"
    INTRIGUE = "domino-mask"
    WILD = "polar-star"
    SWORD = "gladius"
    SHIELD = "shield"
    AXE = "battle-axe"
    PALM = "palm-tree"
    SHIP = "drakkar"
    SERPENT = "sea-serpent"
    SCROLL = "scroll-unfurled"


TERRAINS = {
    Terrain.PLAINS: ("high-grass", Colour.of("#F0D56E")),
    Terrain.HILLS: ("peaks", Colour.of("#D9A878")),
    Terrain.WOODS: ("pine-tree", Colour.of("#9CCB84")),
    Terrain.URBAN: ("house", Colour.of("#D9D6D2")),
}
CATEGORIES = {
    Category.MONSTER: ("dragon-head", Colour.of("#3E7D3A")),
    Category.TREASURE: ("chest", Colour.of("#A5741A")),
    Category.COMPANION: ("woman-elf-face", Colour.of("#9C3D5E")),
}
MARKERS = {Marker.TOWER: "white-tower", Marker.FORT: "tower-flag", Marker.CITY: "qaitbay-citadel"}

OWN_ICONS = (
    *(symbol.value for symbol in Symbol),
    *(icon for icon, _colour in (*TERRAINS.values(), *CATEGORIES.values())),
    *MARKERS.values(),
    *(livery.emblem for livery in (*_LIVERIES, NEUTRAL)),
)


def livery_of(board: Board, seat: Seat | None) -> Livery:
    """A kingdom keeps its livery whoever plays it. No seat is a neutral province."""
    if seat is None:
        return NEUTRAL
    pick = board.realms[seat].kingdom
    livery = _LIVERIES[board.box.kingdoms_for(PLAYERS[-1]).index(pick)]
    return replace(livery, emblem=shipped_or(board.box.kingdoms[pick].icon, livery.emblem))


def shipped_or(icon: str | None, stand_in: str = Symbol.SCROLL) -> str:
    """A match keeps the set it began with, and that set's icons may no longer be shipped."""
    return icon if icon and icon in icons.shipped() else stand_in


def named_icons(content: components.Box) -> set[str]:
    of_cards = (card.icon for card in content.catalogue().values() if card.icon)
    return {*of_cards, *(kingdom.icon for kingdom in content.kingdoms.values())}
