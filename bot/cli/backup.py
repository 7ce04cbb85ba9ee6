"""`unjinxed backup`: copy the database, whether or not the bot is running."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail, failing_on
from bot.cli.run import read_settings
from storage import UnusableDatabase, back_up


def backup(
    path: Annotated[
        Path, typer.Argument(help="A new file, or an existing folder for a dated copy.")
    ],
) -> None:
    """Copy the database, and check the copy. The bot can go on running."""
    database = read_settings().database
    if path.is_dir():
        path /= f"{database.stem}-{datetime.now(UTC):%Y%m%dT%H%M%SZ}.db"
    if path.exists():
        fail(f"{path} exists already, and a backup replaces nothing. Give a new name or a folder.")
    with failing_on(UnusableDatabase):
        back_up(database, path)
    typer.echo(f"Copied {database} to {path}.")
