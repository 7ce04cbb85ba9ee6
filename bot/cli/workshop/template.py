"""`unjinxed workshop template`: a game's cards as a workbook to edit."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.card_files import CardsOption, cards_for
from bot.cli.failure import fail, failing_on
from bot.cli.game_data import usable_game
from bot.cli.output_files import write_file
from bot.workshop.template import template as workbook_of
from games.engine import BadSetup


def template(
    game: Annotated[str, typer.Argument(help="The card game, such as conquest.")],
    out: Annotated[
        Path | None, typer.Option(help="The .xlsx file. By default, the game's name.")
    ] = None,
    cards: CardsOption = None,
) -> None:
    """Write a game's cards and starters as a workbook, with a guide to making your own."""
    rules = usable_game(game)
    file = out or Path(f"{rules.name}.xlsx")
    if file.suffix.lower() != ".xlsx":
        fail(f"The template is an Excel workbook, so its name must end in .xlsx, unlike {file}.")
    if out is None and file.exists():
        fail(f"{file} is there already, and may hold your work. To replace it, give it as --out.")
    with failing_on(BadSetup):
        data = workbook_of(rules.name, cards_for(rules, cards).source)
    write_file(file, data)
    typer.echo(f"Wrote {file}. Edit it, then run: unjinxed workshop check {rules.name} {file}")
