"""`unjinxed copy-database`: move from a SQLite file to PostgreSQL."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.failure import fail, failing_on
from bot.cli.run import read_settings
from storage import Outage, UnusableDatabase, back_up, claim
from storage.database import needing_asyncpg
from storage.location import locate, name_of


def copy_database(
    url: Annotated[str, typer.Argument(help="An empty database: postgresql://user@host/name")],
) -> None:
    """Copy the SQLite database to PostgreSQL, and check the copy. Stop the bot first."""
    file = read_settings().database
    if not isinstance(file, Path):
        fail("UNJINXED_DATABASE must name the SQLite file that is to be copied.")
    with failing_on(UnusableDatabase, Outage), TemporaryDirectory() as folder:
        if isinstance(locate(url), Path):
            fail("Give the URL of an empty database, such as postgresql://user@host/name.")
        with needing_asyncpg():
            from storage.transfer import to_postgres
        if not file.is_file():
            fail(f"There is no database at {file}.")
        with claim(file):
            # It is this that gets migrated, so the file stays as it is.
            back_up(file, scratch := Path(folder) / file.name)
            rows = asyncio.run(to_postgres(scratch, url))
    typer.echo(f"Copied {file} to {name_of(url)}, and checked every row: {rows:,}.")
    typer.echo("Set UNJINXED_DATABASE to that URL, and start the bot.")
