"""`unjinxed check`: try this release on a copy of the database."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.failure import fail, failing_on
from bot.cli.run import read_settings
from bot.referee.history.load_check import LoadResult, inspect
from storage import Database, Outage, UnusableDatabase, back_up


def check(
    file: Annotated[
        Path | None, typer.Argument(help="A backup to check. By default, the database.")
    ] = None,
) -> None:
    """Load every stored match, as before an upgrade. Nothing is changed."""
    original = file or read_settings().database
    with TemporaryDirectory() as folder, failing_on(Outage):
        copy = Path(folder) / original.name
        try:
            back_up(original, copy)
            findings = asyncio.run(_inspect(copy))
        except UnusableDatabase as error:
            fail(str(error).replace(f"{copy} cannot", f"{original} cannot"))
    broken = [finding for finding in findings if finding.problem]
    for match_id, channel_id, problem in broken:
        typer.echo(f"Match {match_id}, in channel {channel_id}: {problem}")
    if broken:
        fail(f"Matches that this release cannot load: {len(broken):,} of {len(findings):,}.")
    typer.echo(f"{original} is sound, and this release loads every match in it: {len(findings):,}.")


async def _inspect(path: Path) -> list[LoadResult]:
    database = await Database.open(path)
    try:
        return [finding async for finding in inspect(database)]
    finally:
        await database.close()
