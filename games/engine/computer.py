"""Computer players. Each is a function of a view, its actions and its own generator."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any

from games.engine.actions import Action
from games.engine.state import Seat
from games.engine.table import Table


class Level(StrEnum):
    RANDOM = "random"
    NORMAL = "normal"


def computer_choice(table: Table, seat: Seat, level: Level, rng: Random) -> Action[Any, Any]:
    """Choose for a waiting seat, showing the player only what that seat may know."""
    actions = table.actions(seat)
    if level is Level.RANDOM or len(actions) == 1:
        return rng.choice(actions)
    return table.game.choose(table.view(seat), actions, rng)


@dataclass(frozen=True, slots=True)
class Thinking:
    """A position for the computer to play on from. It is plain data, for another process."""

    dump: str
    cards: str | None
    levels: Mapping[Seat, Level]
    """Of the seats that it plays for good."""
    covered_turns: Mapping[Seat, int]
    """Of the seats that it plays for one turn, that turn."""
    seed: bytes
    number: int
    """Of the first action. With the seed it fixes the choice, which a restart cannot change."""

    def moves(self, most: int) -> list[tuple[Seat, str]]:
        """Its actions, until only people are waited for."""
        table, moves = Table.load(self.dump, self.cards), list[tuple[Seat, str]]()
        while len(moves) < most and (due := self._due(table)):
            rng = Random(self.seed + (self.number + len(moves)).to_bytes(8, "big"))
            action = computer_choice(table, due[0], self.levels.get(due[0], Level.NORMAL), rng)
            table.apply(due[0], action)
            moves.append((due[0], str(action)))
        return moves

    def _due(self, table: Table) -> list[Seat]:
        return [
            seat
            for seat in table.waiting()
            if seat in self.levels or self.covered_turns.get(seat) == table.turns
        ]
