"""`unjinxed verify`: check an export's dice and moves."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.failure import fail
from bot.referee.caller import tidy
from bot.referee.history import verify as checks
from bot.referee.history.export_reader import NotVerified, read_export
from games.engine import BrokenContent

_MEGABYTE = 1024 * 1024
_LARGEST = 10 * _MEGABYTE
"""Discord would not have carried a larger export."""
LONGEST_REASON = 500
_DICE_ALONE = 3
"""The exit code. 1 is for a file that fails, and 2 for a command that is mistyped."""


def verify(
    file: Annotated[Path, typer.Argument(help="The file that /match export gave.")],
    commitment: Annotated[
        str | None, typer.Option(help="The commitment as the lobby showed it in the channel.")
    ] = None,
) -> None:
    """Check that a finished match's dice were fair, and replay it.

    Exits with 0 after a full replay, 3 if only the dice could be checked, and 1 if the file fails.
    """
    data = read_export_file(file)
    try:
        for finding in checks.verify(read_export(data), commitment):
            typer.echo(tidy(finding))
    except NotVerified as error:
        fail(tidy(f"Not verified. {error}")[:LONGEST_REASON])
    except BrokenContent as error:
        fail(f"The data of this release cannot be used. {error}")
    except checks.NotReplayed as error:
        verdict = "Only the dice were checked. The moves and the result could be anything."
        reason = tidy(str(error))[:LONGEST_REASON]
        fail("\n".join([*checks.limits(commitment), reason, verdict]), _DICE_ALONE)


def read_export_file(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            data = opened.read(_LARGEST + 1)
    except OSError as error:
        fail(f"Could not read {file}: {error.strerror}.")
    if len(data) > _LARGEST:
        fail(f"{file} is not a match export: those are at most {_LARGEST // _MEGABYTE} MB.")
    return data
