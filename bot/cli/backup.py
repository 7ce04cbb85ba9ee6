"""`unjinxed backup`: copy the database, whether or not the bot is running."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail, failing_on, refuse_a_url
from bot.cli.run import read_settings
from storage import UnusableDatabase, back_up
from storage.location import name_of


def backup(
    path: Annotated[
        str, typer.Argument(help="A new file, or a folder for a dated copy. End a new one with /.")
    ],
) -> None:
    """Copy the database, and check the copy. The bot can go on running."""
    refuse_a_url(path)
    database = read_settings().database
    if not isinstance(database, Path):
        command = f"pg_dump --format=custom --file=FILE {name_of(database)}"
        fail(f"The database is on PostgreSQL. Back it up with: {command}")
    # A Path would drop the slash at the end.
    copy = Path(path)
    if copy.is_dir() or path.endswith(("/", os.sep)):
        copy /= f"{database.stem}-{timestamp()}.db"
    if copy.exists():
        fail(f"{copy} exists already, and a backup replaces nothing. Give a new name or a folder.")
    with failing_on(UnusableDatabase):
        back_up(database, copy)
    typer.echo(f"Copied {database} to {copy}.")


def timestamp() -> str:
    """For a file's name."""
    return f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
