"""Computer players. Each is a function of what its seat may know, and of its own generator."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any

from games.engine.actions import Action
from games.engine.game import AnyGame
from games.engine.search.chances import can_judge
from games.engine.search.lookahead import best_action
from games.engine.state import Seat
from games.engine.table import Table


class Level(StrEnum):
    RANDOM = "random"
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


def levels_of(game: AnyGame) -> list[Level]:
    """Those that a game offers, the weakest first."""
    optional = {Level.EASY: game.oversight > 0, Level.HARD: can_judge(game)}
    return [level for level in Level if optional.get(level, True)]


def computer_choice(table: Table, seat: Seat, level: Level, rng: Random) -> Action[Any, Any]:
    """Choose for a waiting seat, showing the player only what that seat may know.

    A level that the game does not offer plays as `normal`.
    """
    actions = table.actions(seat)
    if level is Level.RANDOM or len(actions) == 1:
        return rng.choice(actions)
    if level is Level.HARD and can_judge(table.game):
        return best_action(table, seat, rng)
    if level is Level.EASY:
        return table.game.choose_easy(table.view(seat), actions, rng)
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
    covering_level: Level = Level.NORMAL

    def moves(self, most: int) -> list[tuple[Seat, str]]:
        """Its actions, until only people are waited for."""
        table, moves = Table.load(self.dump, self.cards), list[tuple[Seat, str]]()
        while len(moves) < most and (due := self._due(table)):
            rng = Random(self.seed + (self.number + len(moves)).to_bytes(8, "big"))
            action = computer_choice(
                table, due[0], self.levels.get(due[0], self.covering_level), rng
            )
            table.apply(due[0], action)
            moves.append((due[0], str(action)))
        return moves

    def _due(self, table: Table) -> list[Seat]:
        return [
            seat
            for seat in table.waiting()
            if seat in self.levels or self.covered_turns.get(seat) == table.turns
        ]
