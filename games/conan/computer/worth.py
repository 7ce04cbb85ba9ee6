"""What things are worth to the computer, in empire points."""

from collections.abc import Callable
from typing import Any, TypeAlias

from games.conan.components import Marker
from games.conan.objectives import qualifies
from games.conan.verbs import Verb
from games.conan.view import ConanView

Judges: TypeAlias = dict[type[Verb], Callable[[ConanView, Any], float]]

UNIT = 0.35
EMISSARY = 0.3
GOLD = 0.15
SORCERY = 0.35
CARD = 0.25
NEVER = -1.0


def province_worth(view: ConanView, name: str, marker: Marker) -> float:
    """What holding a province brings: its reward, and its share of the objectives."""
    board = view.board
    rating = board[name].rating
    worth = rating + 0.5 if marker is Marker.FORT else (rating + board.box.ages.tower_gold) * GOLD
    for objective in map(board.box.objectives.__getitem__, board.objectives):
        if objective.counts == "provinces" and objective.at_least:
            lands = objective.where
            if marker in lands.markers or qualifies(board, view.seat, name, lands):
                worth += objective.points / objective.at_least / 2
    return worth
