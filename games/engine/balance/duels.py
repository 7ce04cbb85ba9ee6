"""Plays duels in pairs: the same key twice, with the decks changing seats."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from games.engine.balance.evidence import Evidence, Use
from games.engine.balance.lineups import Lineup
from games.engine.computer import Level, computer_choice
from games.engine.decks import pool_of
from games.engine.dice import Dice
from games.engine.events import Received
from games.engine.game import GAMES
from games.engine.state import Seat
from games.engine.table import Table

_DRAWS_FOR_EACH_TURN = 2**20
_MOST_ACTIONS = 5000
"""A game that has not ended by then is nobody's."""


class Duel(NamedTuple):
    winners: tuple[Seat, ...]
    rounds: int
    turns: int
    drawn: Counter[tuple[Seat, str]]
    played: Counter[tuple[Seat, str]]
    """In the order in which each was first played."""
    for_parts: Counter[tuple[Seat, str]]

    def credit(self, seat: Seat | None) -> float:
        return 0.5 if seat is None or len(self.winners) != 1 else float(seat in self.winners)

    def first_to_play(self, names: Mapping[str, int]) -> Seat | None:
        return next((seat for seat, name in self.played if name in names), None)


class Played(NamedTuple):
    subject: int
    evidence: Evidence


@dataclass(frozen=True, slots=True)
class Batch:
    """About a second's play. It is plain data, and depends on no other batch."""

    game: str
    subject: int
    lineup: Lineup
    seeds: Sequence[str]
    """One for each pair."""

    def play(self) -> Played:
        evidence, (on_trial, rival) = Evidence(), self.lineup.watched
        seatings = ((0, 0), (1, 1)) if self.lineup.is_shared else ((0, 1), (1, 0))
        for seed in self.seeds:
            first, second = duels = [self.duel(seating, seed) for seating in seatings]
            if self.lineup.is_shared:
                own = first.credit(first.first_to_play(on_trial))
                evidence.add_pair(own, own - second.credit(second.first_to_play(rival)))
            else:
                own = (first.credit(0) + second.credit(1)) / 2
                evidence.add_pair(own, own - 0.5)
            for duel, seating in zip(duels, seatings, strict=True):
                evidence.turns += duel.turns
                self._count_use(evidence, duel, seating)
            evidence.rounds += first.rounds + (first if self.lineup.is_shared else second).rounds
        return Played(self.subject, evidence)

    def duel(self, seating: Sequence[int], seed: str) -> Duel:
        """Each turn has its own run of dice, so that two games which part still roll alike."""
        game, rng = GAMES[self.game], Random(seed)
        assert game.card_testing
        dice, picks = Dice(rng.randbytes(32)), [self.lineup.decks[deck] for deck in seating]
        cards = game.content.parse(self.lineup.cards)
        table = Table(game, game.set_up(dice, cards, game.options.read({}), picks))
        events, turn = list(table.events), 0
        for _ in range(_MOST_ACTIONS):
            if table.result:
                break
            if turn != table.turns:
                turn = table.turns
                dice.drawn = turn * _DRAWS_FOR_EACH_TURN
                rng.seed(f"{seed}/{turn}")
            seat = table.waiting()[0]
            events += table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))
        draws = (event for event in events if isinstance(event, Received))
        drawn = Counter((draw.seat, name) for draw in draws for name in draw.cards)
        played = Counter(filter(None, map(game.card_testing.played, events)))
        for_parts = Counter(filter(None, map(game.card_testing.used_for_parts, events)))
        winners = table.result.winners if table.result else ()
        return Duel(winners, table.round, table.turns, drawn, played, for_parts)

    def _count_use(self, evidence: Evidence, duel: Duel, seating: Sequence[int]) -> None:
        game = GAMES[self.game]
        assert game.card_testing
        cards = pool_of(game.content.parse(self.lineup.cards))
        for seat, deck in enumerate(seating):
            for name, copies in self.lineup.watched[deck].items():
                is_drawn = game.card_testing.is_drawn(cards[name])
                if held := min(duel.drawn[seat, name], copies) if is_drawn else copies:
                    played = min(duel.played[seat, name], held)
                    use = Use(1, held, played, min(duel.for_parts[seat, name], held - played))
                    if deck:
                        evidence.rival_use += use
                    else:
                        evidence.use[name] = evidence.use.get(name, Use()) + use
