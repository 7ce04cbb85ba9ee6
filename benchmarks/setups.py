"""The kinds of table that every part measures: each game at its smallest and at its largest."""

from collections.abc import Mapping
from typing import NamedTuple

from games import GAMES
from games.engine.computer import Level
from games.engine.simulation import Experiment


class Setup(NamedTuple):
    game: str
    players: int
    options: Mapping[str, str] = {}

    def __str__(self) -> str:
        return f"{self.game}, {self.players} players" + (", expansions" if self.options else "")

    @property
    def has_a_map(self) -> bool:
        return self.game == "conan"

    def experiment(self, level: Level = Level.NORMAL) -> Experiment:
        return Experiment(self.game, [level] * self.players, self.options, [], seed=1)


EXPANSIONS = dict.fromkeys(("ravenloft", "cyclades", "creatures"), "on")
SETUPS = [
    *(Setup(name, game.players[end]) for name, game in GAMES.items() for end in (0, -1)),
    Setup("conan", 4, EXPANSIONS),
]
