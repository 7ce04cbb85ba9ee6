"""The figures of docs/computer.md for one game. A run that is stopped goes on where it was.

python -m benchmarks.levels conquest                                  all of it
python -m benchmarks.levels conquest duels --seed 7 --set steps=60    to tune
"""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from benchmarks.levels import parts
from benchmarks.levels.games import REPORT_SEED
from games import GAMES
from games.engine.search.chances import can_judge
from tools.batches import with_settings

_PARTS = (parts.sampling, parts.easy, parts.calibration, parts.duels, parts.crowd, parts.mirror)
PARTS = {part.__name__: part for part in _PARTS}
Part = StrEnum("Part", {name: name for name in PARTS})


def main(
    game: str,
    chosen: Annotated[list[Part] | None, typer.Argument(help="All, if none is named.")] = None,
    share: Annotated[float, typer.Option(min=0.001, help="Of the usual number of games.")] = 1,
    seed: int = REPORT_SEED,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Of `Search`.")
    ] = None,
    folder: Annotated[
        Path, typer.Option(help="Where games are kept. Empty it after a change of code.")
    ] = Path(".training/measured"),
    jobs: Annotated[int, typer.Option(min=0, help="Processes. 0 is one for each core.")] = 0,
) -> None:
    if game not in GAMES:
        raise typer.BadParameter(f"There is no game called {game}. Choose from {', '.join(GAMES)}.")
    evaluation, names = GAMES[game].evaluation, chosen or list(Part)
    if not can_judge(GAMES[game]) and {*names} - {"sampling", "easy"}:
        raise typer.BadParameter(f"{game} has no weights. Run `python -m tools.train {game}`.")
    search = evaluation and with_settings(evaluation.search, settings or [])
    bench, missed = parts.Bench(game, seed, share, search, folder, jobs), False
    for name in names:
        for figure in PARTS[name](bench):
            print(figure, flush=True)
            missed |= not figure.met
    raise typer.Exit(missed)


if __name__ == "__main__":
    typer.run(main)
