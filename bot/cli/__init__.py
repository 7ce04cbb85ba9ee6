"""The `unjinxed` command. Each of its commands has a file here."""

import typer

from bot.cli import backup, check, deck, demo, render, run, setup, simulate, verify
from bot.cli.failure import fail
from games import GAMES
from games.engine import BrokenContent

app = typer.Typer(
    help="Unjinxed referees tabletop games in Discord, with dice that anyone can check.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
_COMMANDS = (
    *(setup.setup, run.run, backup.backup, check.check, demo.demo),
    *(simulate.simulate, render.render, verify.verify),
)
for command in _COMMANDS:
    app.command()(command)
app.add_typer(deck.group, name="deck")


@app.callback()
def _check_the_data() -> None:
    """Owners are invited to edit the games' data, so a slip in it is told before anything runs."""
    for game in GAMES.values():
        try:
            game.content.shipped()
        except BrokenContent as error:
            fail(f"The data of {game.title} cannot be used. {error}")


__all__ = ["app"]
