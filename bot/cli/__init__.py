"""The `unjinxed` command. Each of its commands has a file here."""

import typer

from bot.cli.simulate import simulate

app = typer.Typer(
    help="Unjinxed referees tabletop games in Discord, with dice that anyone can check.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.callback()(lambda: None)
for command in (simulate,):
    app.command()(command)

__all__ = ["app"]
