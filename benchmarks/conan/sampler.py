"""Computer games of Age of Conan, and what is kept of each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from games import Table
from games.conan import events
from games.conan.components import Box
from games.conan.expansions.action_contests.events import Vanquished
from games.conan.expansions.cyclades.events import Appointed, Built
from games.conan.expansions.ravenloft.events import KoboldFell
from games.conan.model.dice import ContestKind
from games.engine import Event, Seat
from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment

EVERYTHING = dict.fromkeys(("ravenloft", "cyclades", "creatures"), True)
SETTINGS = {"Base game": {}, "Everything on": EVERYTHING}
VILLAINS = [villain.title for villain in Box.shipped().ravenloft.villains.values()]

Rows = Iterator[Sequence[object]]


@dataclass
class Played:
    """What is kept of one game."""

    homes: list[str]
    winners: tuple[Seat, ...] = ()
    ending: str = ""
    turns: int = 0
    waits: list[set[Seat]] = field(default_factory=list)
    """Who was called at each."""
    sieges: list[int] = field(default_factory=list)
    """The waits that each siege of a player cost, with the one that its last roll led to."""
    deeds: Counter[str] = field(default_factory=Counter)
    first_villain: str | None = None

    def share_of(self, seat: Seat) -> float:
        return (seat in self.winners) / len(self.winners)


def play(experiment: Experiment, number: int) -> Played:
    table, rng = experiment.start(number)
    game = Played([it.kingdom for it in table.events if isinstance(it, events.Enthroned)])
    in_siege = False
    while not table.result:
        present, seat = set(table.waiting()), table.waiting()[0]
        told = table.apply(seat, computer_choice(table, seat, experiment.levels[seat], rng))
        told = [*told, *(_follow_orders(table) if experiment.orders else ())]
        game.deeds.update(filter(None, map(_deed, told)))
        game.first_villain = game.first_villain or _villain_slain(told)
        if any(_deed(event) == "Siege of a player" for event in told):
            in_siege = True
            game.sieges.append(0)
        if called := set(table.waiting()) - present:
            game.waits.append(called)
            if in_siege:
                game.sieges[-1] += 1
        in_siege = in_siege and table.fight is not None
    game.winners, game.ending, game.turns = table.result.winners, table.result.reason, table.turns
    return game


def first_villain(experiment: Experiment, number: int) -> str | None:
    """Play a game only until a Villain falls."""
    table, rng = experiment.start(number)
    while not table.result:
        seat = table.waiting()[0]
        told = table.apply(seat, computer_choice(table, seat, experiment.levels[seat], rng))
        if villain := _villain_slain(told):
            return villain
    return None


def _villain_slain(told: Sequence[Event]) -> str | None:
    slain = (event.foe for event in told if isinstance(event, Vanquished))
    return next((foe for foe in slain if foe in VILLAINS), None)


def _follow_orders(table: Table) -> Iterator[Event]:
    """Every seat has left the first standing order for every kind of question."""
    while asked := [(seat, it) for seat in table.waiting() if (it := table.question(seat))]:
        seat, question = asked[0]
        answer = question.policies[0].answer(table.view(seat), table.actions(seat))
        yield from table.apply(seat, answer)


def _deed(event: Event) -> str | None:
    match event:
        case events.Attacked(strife=ContestKind.SIEGE, defender=int()):
            deed = "Siege of a player"
        case events.Attacked(strife=ContestKind.CAMPAIGN | ContestKind.BATTLE):
            deed = event.strife.title()
        case events.Subjugated():
            deed = "Conquest"
        case events.Intrigued(outcome="alliance" | "breach"):
            deed = "Alliance" if event.outcome == "alliance" else "Alliance broken"
        case events.Crowned():
            deed = "Crowning" if event.succeeded else "Crowning that fails"
        case Vanquished():
            deed = f"Slain: {event.foe}"
        case KoboldFell(left=0):
            deed = "The Horde is broken"
        case Built():
            deed = f"Built: {event.building.label}"
        case Appointed():
            deed = f"Recruited: {' and '.join(event.followers)}"
        case events.Rerolled(payment="Priest"):
            deed = "A Priest is spent"
        case _:
            return None
    return deed


@dataclass(frozen=True)
class Sampler:
    """Plays each kind of game once, however many tables ask for it."""

    share: float
    seed: int

    @cache  # noqa: B019 - there is one sampler, and it lasts as long as the process
    def games(
        self,
        number: int,
        levels: tuple[Level, ...] = (Level.NORMAL,) * 4,
        *,
        ages: int = 3,
        everything: bool = False,
        orders: bool = False,
    ) -> list[Played]:
        options = {"ages": ages, **(EVERYTHING if everything else {})}
        experiment = Experiment("conan", levels, options, [], self.seed, orders)
        return [play(experiment, each) for each in range(max(1, round(number * self.share)))]

    def base(self) -> dict[str, list[Played]]:
        return {"Base game": self.games(400)}

    def both(self) -> dict[str, list[Played]]:
        return {**self.base(), "Everything on": self.games(400, everything=True)}
