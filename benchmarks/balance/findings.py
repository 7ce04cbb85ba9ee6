"""What the games add up to, and how sure each figure is."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from benchmarks.balance.trials import Outcome, Purpose, cards_of, decks_in
from games import GAMES
from games.engine.balance.evidence import wilson_interval
from games.engine.simulation import Spread


@dataclass(frozen=True, slots=True)
class Rate:
    hits: float
    games: int

    @classmethod
    def of(cls, scores: Iterable[float]) -> Self:
        every = list(scores)
        return cls(sum(every), len(every))

    @property
    def share(self) -> float:
        return self.hits / self.games

    @property
    def interval(self) -> tuple[float, float]:
        return wilson_interval(self.share, self.games)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low * 100:.0f}–{high * 100:.0f})"


class Findings:
    def __init__(self, outcomes: Sequence[Outcome]) -> None:
        self.outcomes = outcomes
        self.game = GAMES[outcomes[0].trial.game]
        self.cards = cards_of(self.game.name)
        self.starters = sorted(self.cards.starters)

    def at_table(self, players: int) -> list[Outcome]:
        return [each for each in self._played_for(Purpose.TABLE) if len(each.order) == players]

    def turn_order(self, players: int) -> list[Rate]:
        games = self.at_table(players)
        return [Rate.of(each.credit(each.order[n]) for each in games) for n in range(players)]

    def endings(self, players: int) -> dict[str, Rate]:
        games = self.at_table(players)
        ended = Counter(each.ending for each in games)
        return {ending: Rate(ended[ending], len(games)) for ending in self.game.endings}

    def rounds(self, players: int) -> Spread:
        return Spread.of(each.rounds for each in self.at_table(players))

    def starter(self, name: str, against: str | None = None) -> Rate:
        """Against one other starter, or against them all."""
        return Rate.of(
            each.credit(each.trial.decks.index(name))
            for each in self._played_for(Purpose.PAIRING)
            if {name, against or name} <= set(each.trial.decks)
        )

    def starter_at_table(self, name: str, players: int) -> Rate:
        """Of the seats that it was dealt to."""
        return Rate.of(
            each.credit(seat)
            for each in self.at_table(players)
            for seat, deck in enumerate(each.trial.decks)
            if deck == name
        )

    def challengers(self, purpose: Purpose) -> dict[str, Rate]:
        scores = defaultdict(list)
        for each in self._played_for(purpose):
            scores[each.trial.decks[0]].append(each.credit(0))
        return {name: Rate.of(each) for name, each in scores.items()}

    def in_the_field(self, name: str) -> Rate:
        """A searched deck against the other searched decks."""
        games = (each for each in self._played_for(Purpose.FIELD) if name in each.trial.decks)
        return Rate.of(each.credit(each.trial.decks.index(name)) for each in games)

    def use(self) -> dict[str, Rate]:
        """How often each card was played when a deck held it. A token is held by no deck."""
        held = Counter(name for each in self.outcomes for name in _held_in(each))
        played = Counter(name for each in self.outcomes for name in each.played)
        every = len(self.outcomes)
        return {name: Rate(played[name], held[name] or every) for name in self.cards.cards}

    def _played_for(self, purpose: Purpose) -> list[Outcome]:
        return [each for each in self.outcomes if each.trial.purpose is purpose]


def _held_in(outcome: Outcome) -> set[str]:
    return {name for deck in decks_in(outcome.trial) for name in deck}
