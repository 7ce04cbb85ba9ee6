"""`unjinxed verify`: check an export's dice and moves."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail
from bot.referee.caller import tidy
from bot.referee.history import verify as checks

_MEGABYTE = 1024 * 1024
_LARGEST = 10 * _MEGABYTE
"""Discord would not have carried a larger export."""
_LONGEST_REASON = 500


def verify(
    file: Annotated[Path, typer.Argument(help="The file that /match export gave.")],
    commitment: Annotated[
        str | None, typer.Option(help="The commitment as the lobby showed it in the channel.")
    ] = None,
) -> None:
    """Check that a finished match's dice were fair, and replay it."""
    try:
        with file.open("rb") as opened:
            data = opened.read(_LARGEST + 1)
    except OSError as error:
        fail(f"Could not read {file}: {error.strerror}.")
    if len(data) > _LARGEST:
        fail(f"{file} is not a match export: those are at most {_LARGEST // _MEGABYTE} MB.")
    try:
        for finding in checks.verify(checks.read_export(data), commitment):
            typer.echo(tidy(finding))
    except checks.NotVerified as error:
        fail(tidy(f"Not verified. {error}")[:_LONGEST_REASON])
    typer.echo("Verified.")
