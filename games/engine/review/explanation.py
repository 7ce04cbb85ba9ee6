"""How one turn came about: its luck, its choices, and what `hard` would have done."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, Self

from games.engine.computer import Level, computer_choice
from games.engine.events import Event
from games.engine.review.curve import Swing, all_dealt
from games.engine.search.chances import chances
from games.engine.search.evaluation import AnyAction
from games.engine.search.lookahead import best_action
from games.engine.state import Seat, player
from games.engine.table import Table
from games.engine.wording import count, percent, series

_FEWEST_SAMPLES = 12
_SAMPLES_OF_LUCK, _SAMPLES_OF_ADVICE, _SAMPLES_OF_ORDINARY_PLAY = 240, 36, 48
_GOOD_ENOUGH = 0.01
"""The standard error at which sampling stops early."""
_LEAST_GAIN = 0.01
"""Below this, `hard` differs only by a whim, such as one column for another."""
_MOST_DECISIONS = 30
"""That are put to `hard` in one turn."""
_DRAWS_BITS = 48


class Move(NamedTuple):
    seat: Seat
    action: str | None
    """None for a concession."""


class PlayedTurn(NamedTuple):
    dump: str
    """At its start."""
    moves: tuple[Move, ...] = ()


class Estimate(NamedTuple):
    mean: float
    error: float

    @property
    def assured(self) -> float:
        """The best of several estimates flatters itself, so a gain must beat two errors."""
        return self.mean - 2 * self.error


@dataclass(frozen=True, slots=True)
class Alternative:
    """A decision at which `hard`, knowing only what the seat knew, would have chosen otherwise."""

    played: str
    preferred: str
    gain: Estimate

    def __str__(self) -> str:
        choice = f"“{self.preferred}” in place of “{self.played}”"
        if self.gain.assured > 0:
            return (
                f"{choice}, worth about {count(_points(self.gain.mean), 'percentage point')} more"
            )
        return f"{choice}, for no clear gain"


@dataclass(frozen=True, slots=True)
class Explanation:
    swing: Swing
    luck: float
    """What dice, draws and secrets gave the swing's gainer, beyond what could be expected."""
    position: float
    """What ordinary play would have given the gainer anyway, which the model had yet to see."""
    advice: dict[Seat, Alternative | None]
    """For each seat that had a choice, where `hard` gains most. None if it gains nothing."""
    concessions: dict[Seat, float]
    """The chance that each gave up."""

    @classmethod
    def of(cls, swing: Swing, turn: PlayedTurn, cards: str | None) -> Self:
        """The same turn is always explained alike. Raises `IllegalAction` under other rules."""
        table, rng = Table.load(turn.dump, cards), Random(swing.turn)
        dealing = not all_dealt(table)
        luck, concessions, alternatives = 0.0, {}, dict[Seat, list[Alternative]]()
        for number, (seat, typed) in enumerate(turn.moves):
            if typed is None:
                concessions[seat] = chances(table)[seat]
                table.concede(seat)
                continue
            action, before = table.check(seat, typed), table.copy()
            if table.actions(seat)[1:] and number < _MOST_DECISIONS:
                alternatives.setdefault(seat, []).extend(_alternative(table, seat, action, rng))
            if _had_luck(table, table.apply(seat, action)):
                once = partial(_imagined_gain, before, seat, action, swing.gainer, rng)
                luck += _gain(before, table, swing.gainer) - _estimate(once, _SAMPLES_OF_LUCK).mean
        advice = {
            seat: max(found, key=lambda each: each.gain.assured, default=None)
            for seat, found in alternatives.items()
        }
        ordinary = partial(_ordinary_chance, turn.dump, cards, swing.gainer, rng)
        position = _estimate(ordinary, _SAMPLES_OF_ORDINARY_PLAY).mean - swing.before[swing.gainer]
        if dealing:
            # Whatever was already in a hand was drawn while the chances stood still.
            luck, position = luck + position, 0.0
        return cls(swing, luck, position, advice, concessions)

    @property
    def choice(self) -> float:
        """What everyone's decisions gave the gainer, beyond ordinary play."""
        return self.swing.size - self.luck - self.position

    def sentences(self, unadvised: Collection[Seat] = ()) -> Iterator[str]:
        """They name seats, as events do. A seat that `hard` played needs no advice from it."""
        swing, luck, choice = self.swing, _points(self.luck), _points(self.choice)
        rise = _points(swing.after[swing.gainer]) - _points(swing.before[swing.gainer])
        shares = [f"{_signed(luck)} from luck in dice and cards", f"{_signed(choice)} from choices"]
        if position := rise - luck - choice:
            shares.append(f"{_signed(position)} that an ordinary turn would have brought anyway")
        yield f"In percentage points, that is {series(shares)}."
        for seat, chance in self.concessions.items():
            yield f"{player(seat)} conceded with a chance of {percent(chance)}."
        for seat, alternative in self.advice.items():
            if seat in unadvised:
                continue
            would = f"chosen {alternative}" if alternative else "done no better"
            yield f"Knowing only what {player(seat)} knew, the hard computer would have {would}."


def _gain(before: Table, after: Table, seat: Seat) -> float:
    return chances(after)[seat] - chances(before)[seat]


def _had_luck(table: Table, events: Sequence[Event]) -> bool:
    """Whether the table's latest action rolled, drew or revealed."""
    return bool(table.draws) or any(event.reveals for event in events)


def _imagined_gain(table: Table, seat: Seat, action: AnyAction, gainer: Seat, rng: Random) -> float:
    sample = table.sample(seat, rng)
    after = sample.copy()
    after.apply(seat, action)
    return _gain(sample, after, gainer)


def _ordinary_chance(dump: str, cards: str | None, gainer: Seat, rng: Random) -> float:
    """After a turn that `normal` plays with the real hands and other dice, less its luck."""
    table = Table.load(dump, cards, drawn=rng.getrandbits(_DRAWS_BITS))
    turn, luck = table.turns, 0.0
    while not table.result and table.turns == turn:
        seat, before = table.waiting()[0], table.copy()
        action = computer_choice(table, seat, Level.NORMAL, rng)
        if _had_luck(table, table.apply(seat, action)):
            luck += _gain(before, table, gainer) - _imagined_gain(before, seat, action, gainer, rng)
    return chances(table)[gainer] - luck


def _alternative(table: Table, seat: Seat, played: AnyAction, rng: Random) -> Sequence[Alternative]:
    preferred = best_action(table, seat, rng)
    if preferred == played:
        return []

    def once() -> float:
        sample, seed = table.sample(seat, rng), rng.random()
        return _worth(sample, seat, preferred, seed) - _worth(sample, seat, played, seed)

    view, gain = table.view(seat), _estimate(once, _SAMPLES_OF_ADVICE)
    if gain.mean < _LEAST_GAIN:
        return []
    return [Alternative(played.caption(view).label, preferred.caption(view).label, gain)]


def _worth(sample: Table, seat: Seat, action: AnyAction, seed: float) -> float:
    """The seat's chance after the action, once `normal` has finished the turn."""
    table, rng = sample.copy(), Random(seed)
    table.apply(seat, action)
    while not table.result and table.turns == sample.turns:
        up = table.waiting()[0]
        table.apply(up, computer_choice(table, up, Level.NORMAL, rng))
    return chances(table)[seat]


def _estimate(once: Callable[[], float], most: int) -> Estimate:
    values: list[float] = []
    while True:
        values += (once() for _ in range(_FEWEST_SAMPLES))
        error = stdev(values) / sqrt(len(values))
        if len(values) >= most or (error < _GOOD_ENOUGH and len(values) >= most // 4):
            return Estimate(fmean(values), error)


def _points(chance: float) -> int:
    return round(100 * chance)


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−") if points else "0"
