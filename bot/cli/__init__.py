"""The `unjinxed` command. Each of its commands has a file here."""

import typer

from bot.cli import backup, check, deck, demo, render, run, setup, simulate, verify

app = typer.Typer(
    help="Unjinxed referees tabletop games in Discord, with dice that anyone can check.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    setup.setup,
    run.run,
    backup.backup,
    check.check,
    demo.demo,
    simulate.simulate,
    render.render,
    verify.verify,
):
    app.command()(command)
app.add_typer(deck.group, name="deck")

__all__ = ["app"]
