"""Where Cyclades: Development joins the base game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from types import MappingProxyType

from games.conan.expansions.cyclades import computer
from games.conan.expansions.cyclades.court import OPTION, Appoint, Build
from games.conan.expansions.cyclades.events import EVENTS
from games.conan.expansions.cyclades.state import Building, CycladesRecord, Follower
from games.conan.model.board import Board
from games.conan.model.expansion_hooks import Award, Moment
from games.conan.model.state import ConanPlay
from games.conan.verbs import Verb
from games.conan.view import ConanView
from games.engine import Seat
from games.engine.wording import series


@dataclass(slots=True)
class Cyclades(CycladesRecord):
    option = OPTION
    title = "Cyclades: Development"
    events = EVENTS
    extra_verbs = MappingProxyType({Moment.COURT: (Build, Appoint)})
    payments = (Follower.PRIEST.value,)

    def can_pay(self, seat: Seat, payment: str) -> bool:
        return self.estate(seat).priests > 0

    def pay(self, seat: Seat, payment: str) -> None:
        self.estates[seat] = self.estate(seat).with_more(Follower.PRIEST, -1)

    def income(self, board: Board, seat: Seat) -> int:
        return board.box.cyclades.forum_gold if Building.FORUM in self.estate(seat).buildings else 0

    def final_awards(self, board: Board, seat: Seat) -> Iterator[Award]:
        if Building.METROPOLIS in self.estate(seat).buildings:
            yield Award(board.box.cyclades.metropolis_points, Building.METROPOLIS.one)

    def withdraw(self, play: ConanPlay, seat: Seat) -> None:
        self.estates.pop(seat, None)

    def standing(self, board: Board, seat: Seat) -> Iterator[str]:
        return self.estate(seat).facts()

    def sights(self, board: Board, province: str) -> Iterator[str]:
        for seat, estate in self.estates.items():
            if board.realms[seat].home == province:
                yield f"it has {series(building.one for building in estate.buildings)}"

    def advise(self, view: ConanView, actions: Sequence[Verb], rng: Random) -> Verb | None:
        return computer.advise(view, actions, rng)
