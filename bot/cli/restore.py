"""`unjinxed restore`: check a backup, and put it in the database's place."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.backup import timestamp
from bot.cli.check import examine, report
from bot.cli.failure import fail, failing_on, refuse_a_url
from bot.cli.run import read_settings
from storage import UnusableDatabase, claim
from storage.maintenance import replace_with


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `backup` wrote.")],
    force: Annotated[
        bool, typer.Option("--force", help="Go ahead even if some rows or matches are damaged.")
    ] = False,
) -> None:
    """Check a backup, move the database aside, and copy the backup in. Stop the bot first."""
    refuse_a_url(file)
    database = read_settings().database
    if not isinstance(database, Path):
        fail("The database is on PostgreSQL. Restore it with pg_restore.")
    if file.resolve() == database.resolve():
        fail(f"{file} is the database itself. Give a backup of it.")
    if (damage := report(examine(file))) and not force:
        fail(f"{damage} Nothing was restored. To restore it all the same, add --force.")
    aside = database.with_name(f"{database.name}.replaced-{timestamp()}")
    with failing_on(UnusableDatabase), claim(database):
        replace_with(file, database, aside)
    typer.echo(f"Restored {database} from {file}.")
    if aside.exists():
        typer.echo(f"The database that it replaced is now {aside}.")
