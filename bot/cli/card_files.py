"""A designer's file of cards, as every command reads one."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail, failing_on
from bot.workshop.checking import CheckedSet, check_file
from games.engine import AnyGame, BadSetup, Content
from games.engine.sheets.limits import LARGEST_FILE

CardsOption = Annotated[
    Path | None,
    typer.Option("--cards", metavar="FILE", help="Your own cards: .xlsx, .ods, .csv or .toml."),
]


def cards_for(game: AnyGame, file: Path | None) -> Content:
    """The set that `--cards` names, or without one the shipped set."""
    if file is None:
        return game.content.shipped()
    checked = checked_file(game, file, trial=False)
    for note in checked.notes:
        typer.echo(f"{file.name}: {note}", err=True)
    return checked.content


def checked_file(game: AnyGame, file: Path, *, trial: bool = True) -> CheckedSet:
    """Gives up with every problem that the file has."""
    try:
        with file.open("rb") as opened:
            data = opened.read(LARGEST_FILE + 1)
    except OSError as error:
        fail(f"Could not read {file}: {error.strerror}.")
    with failing_on(BadSetup):
        return check_file(game.name, data, file.name, trial=trial)
