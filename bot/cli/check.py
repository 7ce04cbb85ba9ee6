"""`unjinxed check`: try this release on a copy of the database."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.failure import fail, failing_on
from bot.cli.game_data import check_every_game
from bot.cli.run import read_settings
from bot.referee.history.load_check import LoadResult, inspect
from storage import Database, Outage, UnusableDatabase, back_up


def check(
    file: Annotated[
        Path | None, typer.Argument(help="A backup to check. By default, the database.")
    ] = None,
) -> None:
    """Read every row and load every match, as before an upgrade. Nothing is changed."""
    check_every_game()
    original = file or read_settings().database
    with TemporaryDirectory() as folder, failing_on(Outage):
        copy = Path(folder) / original.name
        try:
            back_up(original, copy)
            findings = asyncio.run(_inspect(copy))
        except UnusableDatabase as error:
            fail(str(error).replace(f"{copy} cannot", f"{original} cannot"))
    _report(original, findings)


def _report(name: object, findings: list[LoadResult]) -> None:
    rows = [each for each in findings if each.match_id is None]
    matches = [each for each in findings if each.match_id is not None]
    broken = [each for each in matches if each.problem]
    for row in rows:
        typer.echo(f"A row of {row.problem}")
    for match_id, channel_id, problem in broken:
        typer.echo(f"Match {match_id}, in channel {channel_id}: {problem}")
    totals = [f"Damaged rows: {len(rows):,}."] if rows else []
    if broken:
        totals.append(
            f"Matches that this release cannot load: {len(broken):,} of {len(matches):,}."
        )
    if totals:
        fail(" ".join(totals))
    typer.echo(f"{name} is sound, and this release loads every match in it: {len(matches):,}.")


async def _inspect(path: Path) -> list[LoadResult]:
    database = await Database.open(path)
    try:
        return [finding async for finding in inspect(database)]
    finally:
        await database.close()
