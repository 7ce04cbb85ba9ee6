"""The training games. They are kept as their actions, so that new features need no new play."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from pydantic import BaseModel

from games import GAMES, Table
from games.engine import Seat
from games.engine.computer import Level, computer_choice
from games.engine.search.evaluation import AnyAction, Training

_PLAIN_EVERY = 3
"""One round of the tables in so many has no random actions, and calibrates the model."""


class Record(BaseModel):
    number: int
    players: int
    options: dict[str, object]
    explored: bool
    moves: list[tuple[Seat, int, str]]
    """Each action's seat, its place among the offers, and its text."""

    def start(self, game: str) -> Table:
        key = Random(f"training/{self.number}").randbytes(32)
        return Table.start(GAMES[game], self.players, key, self.options)

    def replay(self, game: str) -> Iterator[Table]:
        """The one table, at its start and after each action."""
        table = self.start(game)
        yield table
        for seat, place, text in self.moves:
            offered = table.actions(seat)[place : place + 1]
            table.apply(seat, offered[0] if offered and str(offered[0]) == text else text)
            yield table


@dataclass(frozen=True, slots=True)
class SelfPlay:
    game: str
    training: Training
    level: Level

    def play(self, number: int) -> Record:
        lap, place = divmod(number, len(self.training.tables))
        players, options = self.training.tables[place]
        explored = bool(lap % _PLAIN_EVERY)
        record = Record(
            number=number, players=players, options=dict(options), explored=explored, moves=[]
        )
        table, rng = record.start(self.game), Random(f"choices/{number}")
        while waiting := table.waiting():
            seat = waiting[0]
            actions = table.actions(seat)
            if explored and rng.random() < self.training.exploration:
                action = _at_random(actions, rng)
            else:
                action = computer_choice(table, seat, self.level, rng)
            record.moves.append((seat, actions.index(action), str(action)))
            table.apply(seat, action)
        return record


def _at_random(actions: list[AnyAction], rng: Random) -> AnyAction:
    """The verb is chosen first, or those with many offers would crowd out the rest."""
    verb = rng.choice(sorted({action.verb for action in actions}))
    return rng.choice([action for action in actions if action.verb == verb])
