"""The Creatures, which never move, and the Priests' power over them."""

from collections.abc import Iterator
from dataclasses import dataclass

from games.conan.components.effects import dice
from games.conan.components.expansion_data import Foe
from games.conan.expansions.action_contests.state import Bestiary, Party
from games.conan.expansions.cyclades.state import CycladesRecord, Follower
from games.conan.model.board import Board
from games.conan.model.dice import Edge
from games.conan.model.state import ConanPlay


@dataclass(slots=True)
class Creatures(Bestiary):
    option = "creatures"
    title = "Creatures"

    slain: tuple[str, ...] = ()

    def foes(self, board: Board) -> list[Foe]:
        return [each for name, each in board.box.creatures.items() if name not in self.slain]

    def remove(self, play: ConanPlay, foe: Foe, party: Party) -> None:
        self.slain += (foe.name,)

    def hindrances(self, board: Board, foe: Foe, party: Party) -> Iterator[Edge]:
        cyclades = board.expansion(CycladesRecord)
        if cyclades and (priests := cyclades.estate(party.seat).priests):
            yield Edge(Follower.PRIEST.times(priests), -priests * board.box.cyclades.priest_dice)

    def sights(self, board: Board, province: str) -> Iterator[str]:
        for creature in self.foes(board):
            if creature.province == province:
                yield f"{creature.title} is here (a Creature, {dice(creature.dice)})"
