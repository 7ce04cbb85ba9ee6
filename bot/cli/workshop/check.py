"""`unjinxed workshop check`: whether a file of cards would be accepted."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.card_files import checked_file
from bot.cli.failure import fail
from bot.cli.game_data import usable_game
from games.engine.wording import count


def check(
    game: Annotated[str, typer.Argument(help="The card game, such as conquest.")],
    file: Annotated[Path, typer.Argument(help="Your cards: .xlsx, .ods, .csv or .toml.")],
    out: Annotated[
        Path | None, typer.Option(help="A folder for pictures of the new and changed cards.")
    ] = None,
) -> None:
    """Say what is new in a file of cards, or else every problem that it has."""
    checked = checked_file(usable_game(game), file)
    for line in checked.summary():
        typer.echo(line)
    if out is None:
        return
    try:
        out.mkdir(parents=True, exist_ok=True)
        for number, picture in enumerate(checked.pictures, start=1):
            (out / f"cards-{number}.{picture.suffix}").write_bytes(picture.data)
    except OSError as error:
        fail(f"Could not write to {out}: {error.strerror}.")
    typer.echo(f"Drew {count(len(checked.pictures), 'picture')} in {out}.")
