"""How a command gives up: one plain line on standard error, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer


def fail(reason: str, code: int = 1) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(code)


@contextmanager
def failing_on(*expected: type[Exception]) -> Iterator[None]:
    """Give up on these errors, whose messages are written for people."""
    try:
        yield
    except expected as error:
        fail(str(error))
