"""Trying a deck against the starters, with `normal` on both sides."""

from dataclasses import dataclass
from random import Random

from games import GAMES, Table
from games.engine.computer import Level, computer_choice
from games.engine.decks import AnyPool, Copies


@dataclass(frozen=True, slots=True)
class Duels:
    """A numbered series. The starters take turns, and a number fixes the dice for any deck."""

    game: str
    cards: AnyPool
    seed: str

    def opponent(self, number: int) -> str:
        starters = sorted(self.cards.starters)
        return starters[number % len(starters)]

    def play(self, deck: Copies, number: int) -> float:
        """The deck's share of the win."""
        rng = Random(f"{self.seed}/{number}")
        picks = [self.cards.write(deck), self.opponent(number)]
        table = Table.start(GAMES[self.game], 2, rng.randbytes(32), {}, picks, self.cards.source)
        while not table.result:
            seat = table.waiting()[0]
            table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))
        sharing = table.result.winners or table.turn_order
        return (0 in sharing) / len(sharing)
