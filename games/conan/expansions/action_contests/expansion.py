"""Where Action Contests join the base game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType
from typing import Any

from games.conan.expansions.action_contests import computer
from games.conan.expansions.action_contests.conan import (
    NEUTRALISED,
    OPTION,
    RECOVERING,
    Fight,
    Recover,
    Rouse,
)
from games.conan.expansions.action_contests.events import EVENTS
from games.conan.expansions.action_contests.state import ContestRecord
from games.conan.model.board import Board
from games.conan.model.expansion_hooks import Moment
from games.conan.model.state import ConanPlay
from games.conan.rules.hero.movement import Ride
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine import Action, Seat


@dataclass(slots=True)
class ActionContests(ContestRecord):
    option = OPTION
    title = "Action Contests"
    steps = (Recover,)
    events = EVENTS
    extra_verbs = MappingProxyType(
        {Moment.CONAN_STEP: (Fight,), Moment.CONAN_ACTION: (Fight, Rouse)}
    )

    def conan_step(self, board: Board, seat: Seat) -> Recover | None:
        return Recover() if self.conan_neutralised else None

    def turn_end(self, play: ConanPlay) -> None:
        self.conan_recovering = False

    def forbids(self, board: Board, seat: Seat, verb: type[Action[Any, Any]]) -> str | None:
        return NEUTRALISED if self.conan_neutralised and verb is Ride else None

    def confines_conan(self, board: Board) -> str | None:
        if self.conan_neutralised:
            return NEUTRALISED
        return RECOVERING if self.conan_recovering else None

    def sidelines_conan(self, board: Board) -> bool:
        return self.conan_neutralised

    def standing(self, board: Board, seat: Seat) -> Iterator[str]:
        if self.conan_neutralised and seat == board.conan_player:
            yield "Conan neutralised"

    def sights(self, board: Board, province: str) -> Iterator[str]:
        if self.conan_neutralised and province == board.conan:
            yield "Conan is neutralised"
        if self.conan_recovering and province == board.conan:
            yield "Conan has just stood up, and stays here for this turn"

    def advise(self, view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb | None:
        return computer.advise(view, actions)
