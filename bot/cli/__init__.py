"""The `unjinxed` command. Each of its commands has a file here."""

from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli import (
    backup,
    check,
    copy_database,
    deck,
    demo,
    render,
    restore,
    review,
    run,
    setup,
    simulate,
    verify,
    workshop,
)

app = typer.Typer(
    help="Unjinxed referees tabletop games in Discord, with dice that anyone can check.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_COMMANDS = (
    *(setup.setup, run.run, backup.backup, restore.restore, check.check),
    *(copy_database.copy_database, demo.demo),
    *(simulate.simulate, render.render, verify.verify, review.review),
)
for command in _COMMANDS:
    app.command()(command)
app.add_typer(deck.group, name="deck")
app.add_typer(workshop.group, name="workshop")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"unjinxed {version('unjinxed')}")
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """What may come before any command."""


__all__ = ["app"]
