"""The expansions' drawing, an `Overlay` each. `characters` has what several of them share."""

from collections.abc import Mapping
from typing import Any

from games.conan.expansions.action_contests import ActionContests
from games.conan.expansions.creatures import Creatures
from games.conan.expansions.cyclades import Cyclades
from games.conan.expansions.ravenloft import Ravenloft
from games.conan.model.board import Board
from games.conan.model.expansion_hooks import Expansion
from renders.conan.expansions.action_contests import ActionContestsOverlay
from renders.conan.expansions.creatures import CreaturesOverlay
from renders.conan.expansions.cyclades import CycladesOverlay
from renders.conan.expansions.overlay import Overlay
from renders.conan.expansions.ravenloft import RavenloftOverlay

OVERLAYS: Mapping[type[Expansion], type[Overlay[Any]]] = {
    ActionContests: ActionContestsOverlay,
    Ravenloft: RavenloftOverlay,
    Creatures: CreaturesOverlay,
    Cyclades: CycladesOverlay,
}
"""In the order of the legend and of a close-up's notes."""


def overlays(board: Board) -> list[Overlay[Any]]:
    """One for each expansion that is on."""
    records = {type(record): record for record in board.expansions}
    return [overlay(records[kind], board) for kind, overlay in OVERLAYS.items() if kind in records]
