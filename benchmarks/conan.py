"""Age of Conan in computer play: every figure in docs/conan-balance.md, as Markdown tables.

python -m benchmarks.conan                          all of it
python -m benchmarks.conan kingdoms --share 0.25    one part, on a quarter of its games
"""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from time import process_time
from typing import Annotated
from unittest.mock import patch

import typer

from games import GAMES, Table
from games.conan import events
from games.conan.components import Box
from games.conan.expansions.action_contests import contest
from games.conan.expansions.action_contests.conan import conan_alone
from games.conan.expansions.action_contests.events import Vanquished
from games.conan.expansions.action_contests.record import Quarry
from games.conan.expansions.creatures import Creatures
from games.conan.expansions.cyclades.events import Appointed, Built
from games.conan.expansions.ravenloft.deeds import party_of
from games.conan.expansions.ravenloft.events import KoboldFell
from games.conan.rolls import Strife
from games.engine import Dice, Event, Seat
from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment
from tests.bot.artists import BlankArtist
from tests.bot.server import running
from tests.bot.thumb import play_turn

_EVERYTHING = dict.fromkeys(("ravenloft", "cyclades", "creatures"), True)
_MOVES_A_DAY = 2
_FOE_DICE = (1, 3, 4, 5)
_ROLLS = 20_000

Rows = Iterator[Sequence[object]]


@dataclass
class Played:
    """What is kept of one game."""

    homes: list[str]
    winners: tuple[Seat, ...] = ()
    ending: str = ""
    turns: int = 0
    seconds: float = 0
    waits: list[set[Seat]] = field(default_factory=list)
    """Who was called at each."""
    sieges: list[int] = field(default_factory=list)
    """The waits that each siege of a player cost, with the one that its last roll led to."""
    deeds: Counter[str] = field(default_factory=Counter)

    def share_of(self, seat: Seat) -> float:
        return (seat in self.winners) / len(self.winners)


def play(experiment: Experiment, number: int) -> Played:
    began = process_time()
    table, rng = experiment.start(number)
    game = Played([it.kingdom for it in table.events if isinstance(it, events.Enthroned)])
    in_siege = False
    while not table.result:
        present, seat = set(table.waiting()), table.waiting()[0]
        told = table.apply(seat, computer_choice(table, seat, experiment.levels[seat], rng))
        told = [*told, *(_follow_orders(table) if experiment.orders else ())]
        game.deeds.update(filter(None, map(_deed, told)))
        if any(_deed(event) == "Siege of a player" for event in told):
            in_siege = True
            game.sieges.append(0)
        if called := set(table.waiting()) - present:
            game.waits.append(called)
            if in_siege:
                game.sieges[-1] += 1
        in_siege = in_siege and table.fight is not None
    game.winners, game.ending, game.turns = table.result.winners, table.result.reason, table.turns
    game.seconds = process_time() - began
    return game


def _follow_orders(table: Table) -> Iterator[Event]:
    """Every seat has left the first standing order for every kind of question."""
    while asked := [(seat, it) for seat in table.waiting() if (it := table.question(seat))]:
        seat, question = asked[0]
        answer = question.policies[0].answer(table.view(seat), table.actions(seat))
        yield from table.apply(seat, answer)


def _deed(event: Event) -> str | None:
    match event:
        case events.Attacked(strife=Strife.SIEGE, defender=int()):
            deed = "Siege of a player"
        case events.Attacked(strife=Strife.CAMPAIGN | Strife.BATTLE):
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
        options = {"ages": ages, **(_EVERYTHING if everything else {})}
        experiment = Experiment("conan", levels, options, [], self.seed, orders)
        return [play(experiment, each) for each in range(max(1, round(number * self.share)))]

    def base(self) -> dict[str, list[Played]]:
        return {"Base game": self.games(400)}

    def both(self) -> dict[str, list[Played]]:
        return {**self.base(), "Everything on": self.games(200, everything=True)}


def kingdoms(sampler: Sampler) -> Rows:
    homes = [each.home for each in Box.shipped().kingdoms.values()]
    smaller = {f"{n} players": sampler.games(100, (Level.NORMAL,) * n) for n in (3, 2)}
    yield "Wins", "Games", *homes
    for name, games in (sampler.both() | smaller).items():
        wins = Counter[str]()
        for game in games:
            wins.update({home: game.share_of(seat) for seat, home in enumerate(game.homes)})
        shares = (f"{wins[home] / len(games):.1%}" if home in wins else "" for home in homes)
        yield name, len(games), *shares


def deeds(sampler: Sampler) -> Rows:
    samples = sampler.both()
    yield "", *(f"{name}: {what}" for name in samples for what in ("games", "times a game"))
    for deed in sorted({it for games in samples.values() for game in games for it in game.deeds}):
        counts = ([game.deeds[deed] for game in games] for games in samples.values())
        cells = ((f"{mean(map(bool, each)):.1%}", f"{mean(each):.1f}") for each in counts)
        yield deed, *(cell for pair in cells for cell in pair)


def duels(sampler: Sampler) -> Rows:
    yield "`normal` against `random`", "Games", "Wins"
    levels = (Level.NORMAL, Level.RANDOM)
    for name, everything in (("Base game", False), ("Everything on", True)):
        games = sampler.games(100, levels, everything=everything)
        yield name, len(games), f"{mean(game.share_of(0) for game in games):.1%}"


def speed(sampler: Sampler) -> Rows:
    yield "CPU seconds for a game", "Games", "Median", "Slowest"
    for name, games in sampler.both().items():
        seconds = [game.seconds for game in games]
        yield name, len(games), f"{median(seconds):.2f}", f"{max(seconds):.2f}"


def waits(sampler: Sampler) -> Rows:
    sieges = "Sieges", "Most waits for one"
    yield "Game", "Orders", "Turns", "Waits a turn", *sieges, "Days", "Days, at random hours"
    kinds = [(4, 3, False), (4, 3, True), (4, 1, False), (4, 1, True), (2, 3, False), (2, 1, False)]
    for players, ages, everything in kinds:
        name = f"{players} players, `ages` {ages}{', everything on' if everything else ''}"
        for orders in (False, True):
            levels = (Level.NORMAL,) * players
            games = sampler.games(40, levels, ages=ages, everything=everything, orders=orders)
            turns = sum(game.turns for game in games)
            yield (
                *(name, "yes" if orders else "no", f"{turns / len(games):.0f}"),
                f"{sum(len(game.waits) for game in games) / turns:.2f}",
                sum(len(game.sieges) for game in games),
                max((cost for game in games for cost in game.sieges), default=""),
                f"{median(map(_days_of_the_busiest, games)):.0f}",
                f"{median(map(_days_at_random_hours, games)):.0f}",
            )


def _days_of_the_busiest(game: Played) -> float:
    """If a move is always waiting when a player comes to make one."""
    moves = Counter(seat for called in game.waits for seat in called)
    return max(moves.values()) / _MOVES_A_DAY


def _days_at_random_hours(game: Played) -> float:
    """If each player looks in at a random moment of each half day, their move or not."""
    rng, now = Random(0), 0.0
    moment = cache(lambda _seat, period: period + rng.random())
    for called in game.waits:
        looks = ([moment(seat, int(now)), moment(seat, int(now) + 1)] for seat in sorted(called))
        now = max(today if today > now else next_time for today, next_time in looks)
    return now / _MOVES_A_DAY


def interactions(sampler: Sampler) -> Rows:
    yield "Interactions in a turn", "Turns", "Median", "90th centile", "Mean"
    games = range(max(1, round(2 * sampler.share)))
    with (
        patch("secrets.token_bytes", Random(sampler.seed).randbytes),
        patch("bot.ui.pictures.ARTISTS", {"conan": BlankArtist()}),
    ):
        for name, options in (("Base game", {}), ("Everything on", _EVERYTHING)):
            taps = [turn for _ in games for turn in asyncio.run(_by_buttons(options))]
            yield name, len(taps), median(taps), quantiles(taps, n=10)[-1], f"{mean(taps):.1f}"


async def _by_buttons(switches: Iterable[str]) -> list[int]:
    """Play through the bot, and count what all four players press in each turn."""
    taps = Counter[int]()
    with TemporaryDirectory() as folder:
        async with running(Path(folder) / "unjinxed.db") as server:
            people = server.ana, server.bo, server.cy, server.di
            await server.start(*people, game="conan", **dict.fromkeys(switches, "on"))
            while not (table := server.table()).result:
                seat = table.waiting()[0]
                before = people[seat].interactions
                await play_turn(people[seat], seat)
                taps[table.turns] += people[seat].interactions - before
    return list(taps.values())


def odds(sampler: Sampler) -> Rows:
    view = Table.start(GAMES["conan"], 2, bytes(32), _EVERYTHING).view(None)
    board, dice = view.board, Dice(Random(sampler.seed).randbytes(32))
    heroes, creature = board.box.ravenloft.heroes, next(iter(board.box.creatures.values()))
    parties = {
        "One Hero": party_of(board, 0, heroes[:1]),
        "Both Heroes": party_of(board, 0, heroes),
        "Conan": conan_alone(board, 0),
    }
    trials = range(round(_ROLLS * sampler.share))
    yield f"Shown (won in {len(trials):,} rolls)", *(f"Against {n}" for n in _FOE_DICE)
    for name, party in parties.items():
        cells = []
        for number in _FOE_DICE:
            quarry = Quarry(creature.model_copy(update={"dice": number}), Creatures())
            won = mean(contest.roll(board, party, quarry, dice).won for _ in trials)
            cells.append(f"{contest.chance(board, party, quarry):.2%} ({won:.2%})")
            dice.log.clear()
        yield name, *cells


PARTS: dict[str, Callable[[Sampler], Rows]] = {
    part.__name__: part for part in (kingdoms, deeds, duels, speed, waits, interactions, odds)
}


def _print(rows: Iterable[Sequence[object]]) -> None:
    for number, row in enumerate(rows):
        print("|", " | ".join(map(str, row)), "|", flush=True)
        if not number:
            print("|" + "---|" * len(row))
    print()


def main(
    parts: Annotated[list[str] | None, typer.Argument(help=", ".join(PARTS))] = None,
    share: Annotated[float, typer.Option(min=0.01, help="Of the usual number of games.")] = 1,
    seed: int = 1,
) -> None:
    if unknown := set(parts or ()) - PARTS.keys():
        raise typer.BadParameter(f"There is no {min(unknown)}. Choose from {', '.join(PARTS)}.")
    sampler = Sampler(share, seed)
    for part in parts or PARTS:
        _print(PARTS[part](sampler))


if __name__ == "__main__":
    typer.run(main)
