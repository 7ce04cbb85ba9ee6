from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import typer
from pydantic import TypeAdapter
from rich.progress import track

from benchmarks.balance import card_use, page, picture, trials
from benchmarks.balance.findings import Findings
from games.engine.options import one_of

_DOCS = Path(__file__).parents[2] / "docs"
_GAMES_PER_TASK = 8
_OUTCOMES = TypeAdapter(list[trials.Outcome])


def report(
    game: str,
    share: Annotated[float, typer.Option(min=0, max=1, help="Of the full number of games.")] = 1,
    out: Annotated[Path, typer.Option(help="The folder for the page and its files.")] = _DOCS,
    outcomes: Annotated[
        Path | None, typer.Option(help="Keep the games in this file, or read them if it exists.")
    ] = None,
    workers: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
) -> None:
    """Play a card game's starters and trial decks, and write up how they did."""
    game = one_of("card game", game, trials.GAMES_PER_PAIRING)
    if outcomes and outcomes.exists():
        played = _OUTCOMES.validate_json(outcomes.read_bytes())
    else:
        played = _play(trials.schedule(game, share), workers)
        if outcomes:
            outcomes.write_bytes(_OUTCOMES.dump_json(played))
    findings, drawing = Findings(played), f"images/{game}-balance.png"
    (out / drawing).parent.mkdir(parents=True, exist_ok=True)
    (out / drawing).write_bytes(picture.draw(findings).encode())
    table = f"{game}-card-use.csv"
    card_use.write(findings.use(), out / table)
    written = out / f"{game}-balance.md"
    written.write_text(page.write(findings, drawing, table), "utf-8")
    typer.echo(f"Wrote {written}.")


def _play(schedule: list[trials.Trial], workers: int | None) -> list[trials.Outcome]:
    with ProcessPoolExecutor(workers) as pool:
        games = pool.map(trials.play, schedule, chunksize=_GAMES_PER_TASK)
        return list(track(games, f"Playing {len(schedule):,} games", total=len(schedule)))


if __name__ == "__main__":
    typer.run(report)
