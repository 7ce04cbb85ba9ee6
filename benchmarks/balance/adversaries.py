"""Two figures that only Adversaries has. Run `python -m benchmarks.balance.adversaries`."""

from collections.abc import Iterator
from itertools import product
from typing import Annotated

import typer

from benchmarks.balance.findings import Rate
from benchmarks.balance.trials import SEEDS, cards_of
from games.engine.computer import Level, computer_choice
from games.engine.simulation import Experiment

GAME = "adversaries"
EARLY_ROUNDS = 3
IDLE = frozenset({"buy", "prefer", "end"})


def line_ups(rounds: int) -> Iterator[tuple[int, Experiment]]:
    """Every starter against every starter, so many times."""
    pairs = list(product(sorted(cards_of(GAME).starters), repeat=2))
    for number, picks in enumerate(pairs * rounds):
        yield number, Experiment(GAME, [Level.NORMAL] * 2, {}, picks, SEEDS[GAME])


def wins_without_fusing(number: int, duels: Experiment) -> bool:
    """Whether the first seat wins when it is never offered a fusion."""
    table, rng = duels.start(number)
    while not table.result:
        seat = table.waiting()[0]
        if seat == 0:
            allowed = [each for each in table.actions(seat) if each.verb != "fuse"]
            table.apply(seat, table.game.choose(table.view(seat), allowed, rng))
        else:
            table.apply(seat, computer_choice(table, seat, Level.NORMAL, rng))
    return table.result.winners == (0,)


def idle_early_turns(number: int, duels: Experiment) -> list[bool]:
    """For each early turn, whether its player neither played a card, fused nor attacked."""
    table, rng = duels.start(number)
    idle: dict[int, bool] = {}
    while not table.result and table.round <= EARLY_ROUNDS:
        seat, turn = table.waiting()[0], table.turns
        action = computer_choice(table, seat, Level.NORMAL, rng)
        idle[turn] = idle.get(turn, True) and action.verb in IDLE
        table.apply(seat, action)
    return list(idle.values())


def report(
    rounds: Annotated[int, typer.Option(min=1, help="Duels for each pair of starters.")] = 16,
) -> None:
    """How much fusing matters, and how often an early turn is empty."""
    duels = list(line_ups(rounds))
    won = Rate.of(wins_without_fusing(*each) for each in duels)
    idle = Rate.of(turn for each in duels for turn in idle_early_turns(*each))
    typer.echo(f"A side that may not fuse wins {won} of {won.games:,} duels.")
    typer.echo(f"In rounds 1 to {EARLY_ROUNDS}, {idle} of {idle.games:,} turns only buy or end.")


if __name__ == "__main__":
    typer.run(report)
