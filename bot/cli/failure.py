"""How a command gives up: one plain line on standard error, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer

from storage.location import is_meant_for_a_server


def fail(reason: str, code: int = 1) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(code)


def refuse_a_url(file: Path | str) -> None:
    if is_meant_for_a_server(file):
        fail("This takes a file's path, not a URL. A database's URL goes in UNJINXED_DATABASE.")


@contextmanager
def failing_on(*expected: type[Exception]) -> Iterator[None]:
    """Give up on these errors, whose messages are written for people."""
    try:
        yield
    except expected as error:
        fail(str(error))
