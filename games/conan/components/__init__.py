"""What comes in the box, and the vocabulary that the files in `data` are written in."""

from games.conan.components.box import Box, Kingdom
from games.conan.components.cards import (
    Adventure,
    Artifact,
    EventCard,
    Instant,
    Objective,
    RollCard,
    Strategy,
    TableCard,
    Token,
)
from games.conan.components.enums import (
    Category,
    DieAction,
    Face,
    Fate,
    Marker,
    Piece,
    Region,
    Sphere,
    Terrain,
)
from games.conan.components.map import Outline, Province, Sea

Deed = DieAction
"""Its released name."""

__all__ = [
    "Adventure",
    "Artifact",
    "Box",
    "Category",
    "Deed",
    "DieAction",
    "EventCard",
    "Face",
    "Fate",
    "Instant",
    "Kingdom",
    "Marker",
    "Objective",
    "Outline",
    "Piece",
    "Province",
    "Region",
    "RollCard",
    "Sea",
    "Sphere",
    "Strategy",
    "TableCard",
    "Terrain",
    "Token",
]
