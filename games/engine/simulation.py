"""Computer against computer: one game played out, and many summed up."""

import statistics
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Self

from pydantic import BaseModel

from games.engine.computer import Level, computer_choice
from games.engine.game import GAMES
from games.engine.orders import Question
from games.engine.state import Result, Seat
from games.engine.table import Table


@dataclass(frozen=True, slots=True)
class Playout:
    """What is kept of one finished game."""

    result: Result
    order: tuple[Seat, ...]
    rounds: int
    turns: int
    waits: int
    verbs: Counter[str]


@dataclass(frozen=True, slots=True)
class Experiment:
    """A kind of game to play many times. It is plain data, so it can go to another process."""

    game: str
    levels: Sequence[Level]
    """One for each seat."""
    options: Mapping[str, object]
    picks: Sequence[str | None]
    seed: int
    orders: bool = False
    """Whether every seat leaves the first standing order for every kind of question."""
    cards: str | None = None
    """The source of a card set other than the shipped one."""

    def start(self, number: int) -> tuple[Table, Random]:
        """Set up the game with this number, which depends on no other game of the experiment."""
        rng = Random(f"{self.seed}/{number}")
        table = Table.start(
            GAMES[self.game],
            len(self.levels),
            rng.randbytes(32),
            self.options,
            self.picks,
            self.cards,
        )
        return table, rng

    def play(self, number: int) -> Playout:
        table, rng = self.start(number)
        waits, verbs = 0, []
        present = table.waiting()
        while present:
            verbs += self._step(table, present[0], rng)
            if (called := table.waiting()) != present:
                waits += not set(present).issuperset(called)
                present = called
        assert table.result
        tally = Counter(verbs)
        return Playout(table.result, table.turn_order, table.round, table.turns, waits, tally)

    def hand_offs(self, number: int) -> Iterator[Table]:
        """A copy of one game at its start, and wherever it passes to another seat."""
        table, rng = self.start(number)
        present: set[Seat] = set()
        while not table.result:
            if not present.issuperset(table.waiting()):
                yield Table.load(table.dump(), self.cards)
            present = set(table.waiting())
            self._step(table, table.waiting()[0], rng)

    def _step(self, table: Table, seat: Seat, rng: Random) -> list[str]:
        """Take one action and whatever orders answer it, and return their verbs."""
        action = computer_choice(table, seat, self.levels[seat], rng)
        table.apply(seat, action)
        verbs = [action.verb]
        while self.orders and (asked := _first_asked(table)):
            seat, question = asked
            action = question.policies[0].answer(table.view(seat), table.actions(seat))
            table.apply(seat, action)
            verbs.append(action.verb)
        return verbs


def _first_asked(table: Table) -> tuple[Seat, Question] | None:
    asked = ((seat, table.question(seat)) for seat in table.waiting())
    return next(((seat, question) for seat, question in asked if question), None)


class Spread(BaseModel):
    p10: int
    median: float
    p90: int

    @classmethod
    def of(cls, numbers: Iterable[int]) -> Self:
        ranked = sorted(numbers)
        tenth = len(ranked) // 10
        return cls(p10=ranked[tenth], median=statistics.median(ranked), p90=ranked[-1 - tenth])


class Summary(BaseModel):
    """What `unjinxed simulate --json` prints."""

    games: int
    wins_by_seat: list[int]
    wins_by_turn_order: list[int]
    endings: dict[str, int]
    rounds: Spread
    turns: int
    waits: int
    verbs: dict[str, int]

    @classmethod
    def of(cls, playouts: Sequence[Playout]) -> Self:
        seats = range(len(playouts[0].order))
        return cls(
            games=len(playouts),
            wins_by_seat=[sum(seat in each.result.winners for each in playouts) for seat in seats],
            wins_by_turn_order=[
                sum(each.order[place] in each.result.winners for each in playouts)
                for place in seats
            ],
            endings=dict(Counter(each.result.reason for each in playouts).most_common()),
            rounds=Spread.of(each.rounds for each in playouts),
            turns=sum(each.turns for each in playouts),
            waits=sum(each.waits for each in playouts),
            verbs=dict(sum((each.verbs for each in playouts), Counter[str]()).most_common()),
        )
