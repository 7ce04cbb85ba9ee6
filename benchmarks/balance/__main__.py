from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track

from benchmarks.balance import card_use, kept, page, picture, stronger_play, trials
from benchmarks.balance.findings import Findings
from games.engine.options import one_of

_DOCS = Path(__file__).parents[2] / "docs"


def report(
    game: str,
    share: Annotated[float, typer.Option(min=0, max=1, help="Of the full number of games.")] = 1,
    out: Annotated[Path, typer.Option(help="The folder for the page and its files.")] = _DOCS,
    outcomes: Annotated[
        Path, typer.Option(help="Where games are kept. Delete it after a change of code.")
    ] = Path(".training/balance.txt"),
    measured: Annotated[
        Path, typer.Option(help="Where `benchmarks.levels` has kept the duels of `hard`.")
    ] = Path(".training/measured"),
    workers: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
) -> None:
    """Play a card game's starters and trial decks, and write up how they did."""
    game = one_of("card game", game, trials.GAMES_PER_PAIRING)
    schedule = trials.schedule(game, share)
    games = kept.outcomes(schedule, outcomes, workers or 0)
    played = list(track(games, f"Playing {len(schedule):,} games", total=len(schedule)))
    played.sort(key=lambda each: each.trial.number)
    if not (hard := stronger_play.kept_duels(game, measured)):
        typer.echo(f"For a section on `hard`, run `python -m benchmarks.levels {game} mirror`.")
    findings, drawing = Findings(played), f"images/{game}-balance.png"
    (out / drawing).parent.mkdir(parents=True, exist_ok=True)
    (out / drawing).write_bytes(picture.draw(findings).encode())
    table = f"{game}-card-use.csv"
    card_use.write(findings.use(), out / table)
    written = out / f"{game}-balance.md"
    written.write_text(page.write(findings, drawing, table, hard), "utf-8")
    typer.echo(f"Wrote {written}.")


if __name__ == "__main__":
    typer.run(report)
