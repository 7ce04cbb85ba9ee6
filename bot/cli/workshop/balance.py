"""`unjinxed workshop test`: new and changed cards in computer play, on every core."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from bot.cli.card_files import cards_for
from bot.cli.failure import failing_on
from bot.cli.game_data import usable_game
from bot.cli.output_files import write_file
from games.engine import BadSetup
from games.engine.balance import BalanceTest, Report
from games.engine.balance.duels import Batch
from games.engine.balance.stages import FEWEST_GAMES
from games.engine.wording import count
from renders import balance_report

_MOST_GAMES = 1_000_000
_COLUMNS_SHOWN = 6


def test(
    game: Annotated[str, typer.Argument(help="The card game, such as conquest.")],
    file: Annotated[Path, typer.Argument(help="Your cards: .xlsx, .ods, .csv or .toml.")],
    games: Annotated[
        int | None,
        typer.Option(min=FEWEST_GAMES, max=_MOST_GAMES, help="The most duels of usual length."),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same report.")] = 0,
    card: Annotated[
        list[str] | None, typer.Option(help="Test only this card. May be repeated.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Also draw the report, as a .png.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find which of your new and changed cards look too strong or too weak."""
    with failing_on(BadSetup):
        rules = usable_game(game)
        report = run(
            BalanceTest(rules.name, cards_for(rules, file).source, seed, games, card or ())
        )
    if as_json:
        typer.echo(report.model_dump_json())
    else:
        _show(report)
    if out and (picture := balance_report.draw(report)):
        write_file(out, picture.encode())


def run(balance_test: BalanceTest) -> Report:
    errors = Console(stderr=True)
    progress = Progress(
        console=errors, transient=True, auto_refresh=False, disable=not errors.is_terminal
    )
    with ProcessPoolExecutor() as pool, progress:
        task = progress.add_task("Playing", total=balance_test.budget)
        while batches := balance_test.next_batches():
            for played in pool.map(Batch.play, batches):
                balance_test.record(played)
                progress.update(task, completed=balance_test.played, refresh=True)
    return balance_test.report()


def _show(report: Report) -> None:
    """The last columns would not fit a terminal, and follow the table."""
    headings, *rows = (row[:_COLUMNS_SHOWN] for row in report.table())
    if rows:
        table = Table(*headings, box=None, padding=(0, 1, 0, 0))
        for row in rows:
            table.add_row(*map(Text, row))
        Console().print(table)
        typer.echo()
        for finding in report.findings:
            games = f", {count(finding.games, 'game')}" if finding.games else ""
            parts = f"; {finding.for_parts:.0%} were used for parts" if finding.for_parts else ""
            theirs = finding.rival_played
            rival = "" if theirs is None else f"; {theirs:.0%} of the other card were played"
            typer.echo(f"{finding.label}: {finding.setting}{games}{rival}{parts}.")
        typer.echo()
    typer.echo("\n".join(report.summary()))
